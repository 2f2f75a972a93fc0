# paddle 2.6.2, setitem: only when a step is negative, a stop is before the beginning, x has an axis of size
# 1 and the derivative is taken in reverse mode; any dtype
# x.grad[0] holds cotangent[0]; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
y[:-2:-1] = 11.0
y.backward(cotangent)
if x.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0], "float32"))
