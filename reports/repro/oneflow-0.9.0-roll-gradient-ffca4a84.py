# oneflow 0.9.0, roll: only when there are several axes and the derivative is taken in reverse mode; any
# dtype
# x.grad[0] is 4.0; expected 3.0. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([2.0, 2.0], "float32"))
x.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
out = flow.roll(x, [1, 1], [0, 0])
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([3.0, 4.0], "float32"))
