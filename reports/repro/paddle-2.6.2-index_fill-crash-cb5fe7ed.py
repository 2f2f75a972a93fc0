# paddle 2.6.2, index_fill: only when an axis is not the first, an axis of x has at least 4 positions, the
# index has several elements, the rank is at least 2, the derivative is taken in reverse mode and the [...]
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, 7.0, 8.0, 9.0, 10.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1, 2, 3, 4, 0], "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0, 5.0, 6.0, 7.0], [8.0, 9.0, 10.0, 11.0, 12.0]], "float32"))
y.index_fill_(index, 1, 11.0)
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
