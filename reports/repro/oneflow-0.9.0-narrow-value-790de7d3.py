# oneflow 0.9.0, narrow: only when start is negative; any dtype
# out[0] holds 0.0, which is no element of any input; expected x[0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.narrow(x, 0, -2, 1)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0], "float32"))
