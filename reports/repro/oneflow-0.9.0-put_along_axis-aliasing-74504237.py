# oneflow 0.9.0, put_along_axis: only when an index is negative, x is offset, no derivative is taken and the
# spelling is x.scatter_; any dtype
# The call overwrote x_base[0], which it must leave alone: it is 2.0 and was 111.0.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([111.0, 1.0, 2.0], "float32"))
x = x_base[1:]
index = flow.tensor(np.array([-1], "int64"))
x.scatter_(0, index, 2.0)
got = x_base.detach().numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [111.0], 0, 0, equal_nan=True).any(), str(got.flat[0]))
