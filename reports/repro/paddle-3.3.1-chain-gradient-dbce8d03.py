# paddle 3.3.1, chain: only when a step writes after one that gives a view, a step is setitem and the
# derivative is taken in reverse mode; any dtype
# x.grad[0] holds cotangent[0]; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
step1 = paddle.narrow(y, 0, 0, 1)
step1[:] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0, 4.0], "float32"))
