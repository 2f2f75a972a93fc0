# oneflow 0.9.0, masked_select: only when the mask is 0-D, x is 0-D and the derivative is taken in reverse
# mode; any dtype
# x.grad is 0.0; expected 3.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.401298464324817e-45, "float32"))
x.requires_grad_()
mask = flow.tensor(np.array(True, "bool"))
cotangent = flow.tensor(np.array([3.0], "float32"))
out = flow.masked_select(x, mask)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array(3.0, "float32"))
