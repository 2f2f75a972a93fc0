# paddle 3.3.1, index_select: only when an index is negative and the derivative is taken in reverse mode;
# any dtype
# x.grad[0] holds cotangent[0]; expected 0.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-1], "int64"))
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
out = paddle.index_select(x, index, 0)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0, 3.0], "float32"))
