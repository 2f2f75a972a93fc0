# paddle 2.6.2, gather: only when an axis is not the first, the rank is at least 2 and the derivative is
# taken in reverse mode; any dtype
# x.grad[1,1] holds cotangent[0,0]; expected cotangent[1,0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
cotangent = paddle.to_tensor(np.array([[3.0], [4.0]], "float32"))
out = paddle.gather(x, index, 1)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[0.0, 3.0], [0.0, 4.0]], "float32"))
