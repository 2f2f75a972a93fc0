# oneflow 0.9.0, narrow: only when start is negative, an axis of x has at least 4 positions and x is
# stepped; any dtype
# The result is a copy; expected a view of x.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([True, True, False, True, True, True, True, True], "bool"))
x = x_base[::2]
out = flow.narrow(x, 0, -4, 1)
x_base.zero_()
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([False], "bool"))
