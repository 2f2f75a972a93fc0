# oneflow 0.9.0, scatter_nd: only when the index has no coordinates; any dtype
# out[0] is 0.0; expected 1.0. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

index = flow.tensor(np.zeros((0,), "int64"))
value = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = flow.scatter_nd(index, value, [2])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
