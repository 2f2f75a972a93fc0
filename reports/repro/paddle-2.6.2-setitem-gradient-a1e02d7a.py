# paddle 2.6.2, setitem: only when a bound needs more than 31 bits, a stop is before the beginning, nothing
# is selected and the derivative is taken in reverse mode; any dtype
# x.grad[1] is 0.0; expected 4.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
y[1:-4294967296] = 2.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0, 4.0], "float32"))
