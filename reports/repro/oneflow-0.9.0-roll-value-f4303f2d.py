# oneflow 0.9.0, roll: only when an integer needs more than 31 bits and an axis of x has at least 3
# positions; any dtype
# out[0] holds x[2]; expected x[1]. 3 of its 3 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0], "float32"))
out = flow.roll(x, 2147483648, 0)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([2.0, 3.0, 1.0], "float32"))
