# oneflow 0.9.0, roll: only when an integer needs more than 31 bits, an axis of x has at least 3 positions
# and the derivative is taken in reverse mode; any dtype
# x.grad[0] is 3.0; expected 4.0. 3 of its 3 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([2.0, 2.0, 2.0], "float32"))
x.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0, 5.0], "float32"))
out = flow.roll(x, 4294967296, 0)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([4.0, 5.0, 3.0], "float32"))
