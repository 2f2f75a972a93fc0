# oneflow 0.9.0, setitem: only when the integer is a 0-D tensor, the index dtype is uint8 and the derivative
# is taken in second order; any dtype
# tangent of y[0] holds x_tangent[0]; expected 0.0. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array(1, "uint8"))
y = x.clone()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
x_tangent = flow.tensor(np.array([5.0, 6.0], "float32"))
cotangent.requires_grad_()
y[index] = 11.0
first = flow.autograd.grad([y], [x], [cotangent], create_graph=True)
second = flow.autograd.grad(first, [cotangent], [x_tangent], create_graph=True)
if second[0] is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = second[0].detach().numpy()
np.testing.assert_array_equal(got, np.array([0.0, 0.0], "float32"))
