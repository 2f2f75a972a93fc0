# oneflow 0.9.0, where: only when the rank is at least 8, x is broadcast, the mask has several axes, the
# mask has several elements, the mask is all true, x has an axis of size 1, x requires a gradient and [...]
# x.grad[0] is 6.0; expected 7.0.
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True, True], "bool").reshape(1, 1, 1, 1, 2, 1, 1, 1))
x = flow.tensor(np.array([1.0], "float32"))
x.requires_grad_()
other = flow.tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 2, 1, 1, 1))
cotangent = flow.tensor(np.array([3.0, 4.0], "float32").reshape(1, 1, 1, 1, 2, 1, 1, 1))
out = flow.where(mask, x, other)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([7.0], "float32"))
