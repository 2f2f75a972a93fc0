# oneflow 0.9.0, put_along_axis: only when value requires a gradient, the derivative is taken in reverse
# mode and reduce is prod; any dtype
# value.grad[0] is 4.0; expected 8.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
out = flow.scatter(x, 0, index, value, reduce='multiply')
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.detach().numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [8.0], 0, 3.81e-06, equal_nan=True).any(), str(got.flat[0]))
