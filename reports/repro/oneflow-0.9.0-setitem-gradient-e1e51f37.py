# oneflow 0.9.0, setitem: only when an array follows a `:` and the derivative is taken in reverse mode; any
# dtype
# x.grad[0,1] holds cotangent[0,1]; expected 0.0. 2 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([1], "int64"))
y = x.clone()
cotangent = flow.tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[:, index] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 0.0], [5.0, 0.0]], "float32"))
