# oneflow 0.9.0, put_along_axis: only when an index is negative and the derivative is taken in reverse mode;
# any dtype
# x.grad[1] is 4.0; expected 0.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([-1], "int64"))
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
out = flow.scatter(x, 0, index, 2.0)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([3.0, 0.0], "float32"))
