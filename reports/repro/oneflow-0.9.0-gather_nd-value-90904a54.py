# oneflow 0.9.0, gather_nd: only when the index has no coordinates and x is contiguous or expanded; any
# dtype
# out[0] holds 1e-45, which is no element of any input; expected x[0]. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.zeros((0,), "int64"))
try:
    out = flow.gather_nd(x, index)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
