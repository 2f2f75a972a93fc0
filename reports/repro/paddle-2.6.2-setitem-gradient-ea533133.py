# paddle 2.6.2, setitem: only when the key has a mask, the mask has several elements, the rank is at least
# 2, mask is stepped and the derivative is taken in reverse mode; any dtype
# x.grad[1,0] is 0.0; expected 5.0. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
mask_base = paddle.to_tensor(np.array([True, True, False, True], "bool"))
mask = mask_base[::2]
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[mask] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[0.0, 0.0], [5.0, 6.0]], "float32"))
