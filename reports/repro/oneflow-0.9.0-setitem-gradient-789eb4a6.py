# oneflow 0.9.0, setitem: only when the key has an index array, an axis of x has at least 3 positions,
# cotangent is stepped or expanded and the derivative is taken in reverse mode; any dtype
# x.grad[2] is 0.0; expected 5.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([1], "int64"))
y = x.clone()
cotangent_base = flow.tensor(np.array([3.0, 111.0, 4.0, 111.0, 5.0, 111.0], "float32"))
cotangent = cotangent_base[::2]
y[index] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([3.0, 0.0, 5.0], "float32"))
