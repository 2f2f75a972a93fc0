# paddle 2.6.2, setitem: only when the key has None, the key has an integer, the value is a view of x, the
# rank is at least 2 and the derivative is taken in reverse mode; any dtype
# x.grad[0,0] is 7.0; expected 3.0. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[0, :, None] = y[:, :1]
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 0.0], [9.0, 6.0]], "float32"))
