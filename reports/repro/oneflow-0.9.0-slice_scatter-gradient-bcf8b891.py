# oneflow 0.9.0, slice_scatter: only when the value only broadcasts to the selection, x is empty, the rank
# is at least 2, value requires a gradient and the derivative is taken in reverse mode; any dtype
# value.grad has shape [0, 2]; expected [0, 1].
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0, 2), "float32"))
value = flow.tensor(np.zeros((0, 1), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0, 2), "float32"))
try:
    flow.slice_update(x, value, [(0, 0, 1)])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
x.backward(cotangent)
if value.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = value.grad.detach().numpy()
np.testing.assert_(got.shape == (0, 1), str(got.shape))
