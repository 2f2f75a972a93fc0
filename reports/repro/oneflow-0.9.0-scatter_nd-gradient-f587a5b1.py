# oneflow 0.9.0, scatter_nd: only when an axis is as long as 1024, an element is written twice, the index
# has no coordinates, the result is 0-D, x is 0-D, the index has several axes and the derivative is [...]
# value.grad[0] is 5.34e-05; expected 3.0. 1031 of its 1031 elements differ.
import numpy as np
import oneflow as flow

index = flow.tensor(np.zeros((1031, 0), "int64"))
value = flow.tensor(np.arange(1, 1032).astype("float16"))
value.requires_grad_()
cotangent = flow.tensor(np.array(3.0, "float16"))
try:
    out = flow.scatter_nd(index, value, [])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.detach().numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [3.0], 0, 0, equal_nan=True).any(), str(got.flat[0]))
