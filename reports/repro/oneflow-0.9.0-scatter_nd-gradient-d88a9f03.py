# oneflow 0.9.0, scatter_nd: only when the index has no coordinates, the result is 0-D, x is 0-D, the value
# has one element and the derivative is taken in reverse mode; any dtype
# value.grad[0] is 0.0; expected 3.0.
import numpy as np
import oneflow as flow

index = flow.tensor(np.zeros((1, 0), "int64"))
value = flow.tensor(np.array([0.0], "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array(3.0, "float32"))
try:
    out = flow.scatter_nd(index, value, [])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([3.0], "float32"))
