# paddle 2.6.2, index_fill: only when an axis is not the first, the index has several elements, the rank is
# at least 2, x has an axis of size 1, the dtype is float64 or complex128, the derivative is taken in [...]
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0]], "float64"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1, 0], "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0]], "float64"))
y.index_fill_(index, 1, 11.0)
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
