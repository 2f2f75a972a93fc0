# paddle 3.3.1, diagonal_scatter: only when the rank is at least 2, value requires a gradient and the
# derivative is taken in reverse mode; any dtype
# value.grad[0] is 0.0; expected 3.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
out = paddle.diagonal_scatter(x, value, 0, 0, 1)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0, 6.0], "float32"))
