# paddle 3.3.1, narrow: only when the rank is at least 2, x is transposed or stepped and the derivative is
# taken in reverse mode; any dtype
# x.grad[0,1] is 0.0; expected 4.0. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.transpose([1, 0])
x.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0]], "float32"))
out = paddle.narrow(x, 0, 0, 1)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0], [0.0, 0.0]], "float32"))
