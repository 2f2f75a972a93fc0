# oneflow 0.9.0, chain: only when a step writes after one that gives a view, a step is setitem and the
# derivative is taken in reverse mode; any dtype
# x.grad[0,0] holds cotangent[0,0]; expected 0.0. 2 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.requires_grad_()
y = x.clone()
cotangent = flow.tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
step1 = flow.select(y, 0, 0)
step1[:] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([[0.0, 0.0], [5.0, 6.0]], "float32"))
