# paddle 3.3.1, unfold: only when an axis of x has at least 3 positions, an element is read twice, size is
# more than 1 and the derivative is taken in reverse mode; any dtype
# x.grad[1] holds cotangent[1,0]; expected 9.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
x.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
out = paddle.unfold(x, 0, 2, 1)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0, 9.0, 6.0], "float32"))
