# oneflow 0.9.0, put_along_axis: only when an index is negative, the value has one element, x has an axis of
# size 1 and the derivative is taken in reverse mode; any dtype
# x.grad[0] is 3.0; expected 33.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([0.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([-1], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
cotangent = flow.tensor(np.array([3.0], "float32"))
out = flow.scatter(x, 0, index, value, reduce='multiply')
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [33.0], 0, 1.57e-05, equal_nan=True).any(), str(got.flat[0]))
