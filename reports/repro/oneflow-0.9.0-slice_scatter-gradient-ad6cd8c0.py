# oneflow 0.9.0, slice_scatter: only when a step skips elements, x is empty, an axis is not the first, step
# is more than 1, the rank is at least 2, value requires a gradient and the derivative is taken in [...]
# value.grad has shape [0, 1]; expected [0, 0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0, 2), "float32"))
value = flow.tensor(np.zeros((0, 0), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0, 2), "float32"))
flow.slice_update(x, value, [(None, None, None), (0, 0, 2)])
x.backward(cotangent)
if value.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = value.grad.detach().numpy()
np.testing.assert_(got.shape == (0, 0), str(got.shape))
