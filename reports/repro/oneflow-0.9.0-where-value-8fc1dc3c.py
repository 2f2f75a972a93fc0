# oneflow 0.9.0, where: only when other is broadcast, the rank is at least 8, the mask has several axes and
# the mask has several elements; any dtype
# out[0,0,0,0,1,0,0,0] holds x[0,0,0,0,0,0,0,0]; expected other[0,0,0,0,0,0,0,0].
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True, False], "bool").reshape(1, 1, 1, 1, 2, 1, 1, 1))
x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 2, 1, 1, 1))
other = flow.tensor(np.array([11.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1))
out = flow.where(mask, x, other)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32").reshape(1, 1, 1, 1, 2, 1, 1, 1))
