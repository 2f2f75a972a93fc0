# paddle 2.6.2, setitem: only when the key has several index arrays, an axis of x has at least 3 positions,
# the index array has several elements, the rank is at least 2, index is stepped and the derivative is [...]
# x.grad[0,0] is 0.0; expected 3.0. 2 of its 6 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1, 2, 0], "int64"))
index2_base = paddle.to_tensor(np.array([1, 0, 0, 0, 1, 0], "int64"))
index2 = index2_base[::2]
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0], [7.0, 8.0]], "float32"))
y[index, index2] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 0.0], [5.0, 0.0], [0.0, 8.0]], "float32"))
