# oneflow 0.9.0, setitem: only when an array follows a `:` and the derivative is taken in second order; any
# dtype
# tangent of y[0,1] holds x_tangent[0,1]; expected 0.0. 2 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([1], "int64"))
y = x.clone()
cotangent = flow.tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
x_tangent = flow.tensor(np.array([[7.0, 8.0], [9.0, 10.0]], "float32"))
cotangent.requires_grad_()
y[:, index] = 11.0
first = flow.autograd.grad([y], [x], [cotangent], create_graph=True)
second = flow.autograd.grad(first, [cotangent], [x_tangent], create_graph=True)
np.testing.assert_(second[0] is not None, "no derivative")
got = second[0].detach().numpy()
np.testing.assert_array_equal(got, np.array([[7.0, 0.0], [9.0, 0.0]], "float32"))
