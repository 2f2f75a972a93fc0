# oneflow 0.9.0, masked_select: only when the mask is 0-D, x is 0-D and the dtype is float32, float64,
# int64, float16 or bfloat16
# out[0] holds 1e-45, which is no element of any input; expected x.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
mask = flow.tensor(np.array(True, "bool"))
out = flow.masked_select(x, mask)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0], "float32"))
