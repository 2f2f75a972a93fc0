# oneflow 0.9.0, take_along_axis: only when an index is negative; any dtype
# out[0] holds 0.0, which is no element of any input; expected x[1].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([-1], "int64"))
out = flow.gather(x, 0, index)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([2.0], "float32"))
