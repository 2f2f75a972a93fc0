# paddle 3.3.1, scatter: only when the value has rows to spare, value requires a gradient and the derivative
# is taken in reverse mode; any dtype
# value.grad[1] is 1.5365222e+16; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
try:
    out = paddle.scatter(x, index, value, overwrite=True)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([4.0, 0.0], "float32"))
