# oneflow 0.9.0, put_along_axis: only when the rank is at least 9 and the index has several axes; any dtype
# out[0,0,0,0,0,0,0,0,0] holds value; expected x[0,0,0,0,0,0,0,0,0]. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
index = flow.tensor(np.array([1], "int64").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = flow.scatter(x, 8, index, 11.0)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
