# paddle 2.6.2, scatter: only when x is empty, the rank is at least 2, value requires a gradient and the
# derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: IndexError: (OutOfRange) The element of Index must be less than
# the size of input dim size of axis which is 0, but received index element which is 1 in the 0 index. [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.zeros((1, 0), "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((2, 0), "float32"))
out = paddle.scatter(x, index, value, overwrite=True)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
