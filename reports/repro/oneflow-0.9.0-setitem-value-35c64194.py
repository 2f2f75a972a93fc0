# oneflow 0.9.0, setitem: only when the key has an index array, the value is a view of x and the index array
# has several elements; any dtype
# x[0] was not written; expected x[1].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1, 0], "int64"))
x[index] = x[:]
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([2.0, 1.0], "float32"))
