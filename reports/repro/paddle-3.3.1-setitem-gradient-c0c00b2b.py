# paddle 3.3.1, setitem: only when the key has an array, the value is a view of x, the rank is at least 2,
# the dtype is not float32 and the derivative is taken in reverse mode
# x.grad[0,0] holds cotangent[0,0]; expected 8.0. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float64"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float64"))
y[index] = y[:1, :]
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[8.0, 10.0], [0.0, 0.0]], "float64"))
