# oneflow 0.9.0, gather_nd: only when the index has no coordinates and the index has several axes; any dtype
# x.grad[0,0] is 0.0; expected 3.0. 4 of its 4 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.requires_grad_()
index = flow.tensor(np.zeros((1, 1, 0), "int64"))
cotangent = flow.tensor(np.array([[[[3.0, 4.0], [5.0, 6.0]]]], "float32"))
try:
    out = flow.gather_nd(x, index)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.detach().numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
