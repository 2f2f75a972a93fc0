# paddle 2.6.2, index_put: only when the key has a mask, the mask has several elements, accumulate is False,
# mask is stepped and the derivative is taken in reverse mode; any dtype
# x.grad[1] is 0.0; expected 4.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
mask_base = paddle.to_tensor(np.array([True, True, False, True], "bool"))
mask = mask_base[::2]
value = paddle.to_tensor(np.array([11.0], "float32"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.index_put(x, (mask,), value, False)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0, 4.0], "float32"))
