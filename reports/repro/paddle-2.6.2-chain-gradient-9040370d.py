# paddle 2.6.2, chain: only when a step writes after one that gives a view, a step is setitem and the
# derivative is taken in reverse mode; any dtype
# value.grad[0] is 0.0; expected 7.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
step1 = paddle.unsqueeze(x, 0)
step1[:] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([7.0], "float32"))
