# paddle 3.3.1, index_fill: only when x is empty, the rank is at least 2, value is 0-D, only value requires
# a gradient, the derivative is taken in reverse mode, the spelling is paddle.index_fill or [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Required tensor shall not be
# nullptr, but received nullptr. [Hint: tensor should not be null.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array(1.0, "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((2, 0), "float32"))
out = paddle.index_fill(x, index, 0, value)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
