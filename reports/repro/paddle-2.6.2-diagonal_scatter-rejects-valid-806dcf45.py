# paddle 2.6.2, diagonal_scatter: only when nothing is selected, offset is more than 1, the rank is at least
# 2 and x has an axis of size 1; any dtype
# A valid case raises in the call: AssertionError: the y shape should be [-1]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.diagonal_scatter(x, value, 2, 0, 1)
print(out.numpy())
