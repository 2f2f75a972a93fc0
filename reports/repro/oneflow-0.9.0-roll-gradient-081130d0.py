# oneflow 0.9.0, roll: only when an axis is negative, the rank is at least 2 and the derivative is taken in
# reverse mode; any dtype
# x.grad[0,0] is 3.0; expected 5.0. 4 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[2.0, 2.0], [2.0, 2.0]], "float32"))
x.requires_grad_()
cotangent = flow.tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
out = flow.roll(x, 1, -2)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([[5.0, 6.0], [3.0, 4.0]], "float32"))
