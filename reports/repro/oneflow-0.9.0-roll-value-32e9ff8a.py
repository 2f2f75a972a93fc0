# oneflow 0.9.0, roll: only when there are several axes; any dtype
# out[0] holds x[1]; expected x[0]. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.roll(x, [1, 1], [0, 0])
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
