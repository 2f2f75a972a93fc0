# paddle 3.3.1, setitem: only when the key has an Ellipsis, the key has a mask, the value is a view of x and
# the derivative is taken in reverse mode; any dtype
# x.grad[0] is 0.0; expected 3.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.array([True], "bool"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
y[mask, ...] = y[:]
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0], "float32"))
