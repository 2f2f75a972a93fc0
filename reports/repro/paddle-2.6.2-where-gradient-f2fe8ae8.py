# paddle 2.6.2, where: only when the mask has several elements, cotangent holds inf or nan values and the
# derivative is taken in reverse mode; any dtype
# x.grad[1] is nan; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True, False], "bool"))
x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
other = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
cotangent = paddle.to_tensor(np.array([np.inf, -np.inf], "float32"))
out = paddle.where(mask, x, other)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([np.inf, 0.0], "float32"))
