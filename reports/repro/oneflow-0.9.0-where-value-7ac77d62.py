# oneflow 0.9.0, where: only when the rank is at least 8, the mask has several axes and the mask has several
# elements; any dtype
# out[0,0,0,1,0,0,0,0] holds x[0,0,0,0,0,0,0,0]; expected x[0,0,0,1,0,0,0,0]. 4 of its 8 elements differ.
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True, False, True, True], "bool").reshape(1, 1, 1, 1, 2, 1, 1, 2))
x = flow.tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32").reshape(1, 1, 1, 2, 1, 1, 1, 2))
other = flow.tensor(np.array([11.0, 12.0, 13.0, 14.0], "float32").reshape(1, 1, 1, 2, 2, 1, 1, 1))
out = flow.where(mask, x, other)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0, 1.0, 2.0, 3.0, 13.0, 3.0, 4.0], "float32").reshape(1, 1, 1, 2, 2, 1, 1, 2))
