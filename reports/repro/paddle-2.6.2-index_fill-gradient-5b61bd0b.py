# paddle 2.6.2, index_fill: only when an axis of x has at least 3 positions, the index has several elements,
# index is stepped and the derivative is taken in reverse mode; any dtype
# x.grad[0] is 0.0; expected 3.0. 2 of its 3 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
x.stop_gradient = False
index_base = paddle.to_tensor(np.array([1, 0, 2, 0], "int64"))
index = index_base[::2]
cotangent = paddle.to_tensor(np.array([3.0, 4.0, 5.0], "float32"))
out = paddle.index_fill(x, index, 0, 11.0)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0, 0.0, 0.0], "float32"))
