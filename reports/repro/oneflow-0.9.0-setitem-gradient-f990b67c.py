# oneflow 0.9.0, setitem: only when the integer is a 0-D tensor, the index dtype is uint8 and the derivative
# is taken in reverse mode; any dtype
# x.grad[0] holds cotangent[0]; expected 0.0. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array(1, "uint8"))
y = x.clone()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
y[index] = 11.0
y.backward(cotangent)
if x.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([0.0, 0.0], "float32"))
