# oneflow 0.9.0, roll: only when an axis is negative and the rank is at least 2; any dtype
# out[0,0] holds x[0,0]; expected x[1,0]. 4 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
out = flow.roll(x, 1, -2)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0], [1.0, 2.0]], "float32"))
