# oneflow 0.9.0, slice_scatter: only when x is empty, start is more than 1, the rank is at least 2, value
# requires a gradient and the derivative is taken in reverse mode; any dtype
# value.grad has shape [1, 0]; expected [0, 0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
value = flow.tensor(np.zeros((0, 0), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((2, 0), "float32"))
flow.slice_update(x, value, [(2, 2, 1)])
x.backward(cotangent)
if value.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = value.grad.detach().numpy()
assert got.shape == (0, 0), got.shape
