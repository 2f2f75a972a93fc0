# oneflow 0.9.0, setitem: only when the key has an array, the rank is at least 9 and the value is a scalar;
# any dtype
# x[0,0,0,0,0,0,0,0,1] was not written; expected value.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
index = flow.tensor(np.array([0], "int64"))
x[index] = 11.0
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([11.0, 11.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
