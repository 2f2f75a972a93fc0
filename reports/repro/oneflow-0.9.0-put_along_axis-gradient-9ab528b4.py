# oneflow 0.9.0, put_along_axis: only when an index is negative, value requires a gradient and the
# derivative is taken in reverse mode; any dtype
# value.grad[0] is 3.8702846e+14; expected 4.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([np.inf, -np.inf], "float32"))
index = flow.tensor(np.array([-1], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
out = flow.scatter_add(x, 0, index, value)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([4.0], "float32"))
