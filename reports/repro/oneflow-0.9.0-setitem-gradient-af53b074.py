# oneflow 0.9.0, setitem: only when the key has an integer, cotangent is stepped or expanded and the
# derivative is taken in reverse mode; any dtype
# x.grad[1] is 0.0; expected 4.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
y = x.clone()
cotangent_base = flow.tensor(np.array([3.0, 111.0, 4.0, 111.0], "float32"))
cotangent = cotangent_base[::2]
y[0] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([0.0, 4.0], "float32"))
