# paddle 2.6.2, index_fill: only when an element is written twice, the value is broadcast, an axis is not
# the first, the index has several elements, the rank is at least 2, value is 0-D, value requires a [...]
# value.grad is 29.0; expected 18.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1, 0, 1], "int64"))
value = paddle.to_tensor(np.array(11.0, "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
x.index_fill_(index, 1, value)
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [18.0, 28.0], 0, 0, equal_nan=True).any(), str(got.flat[0]))
