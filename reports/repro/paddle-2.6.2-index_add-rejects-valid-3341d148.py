# paddle 2.6.2, index_add: only when only value requires a gradient, the derivative is taken in reverse mode
# and the spelling is paddle.index_add or x.index_add; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Required tensor shall not be
# nullptr, but received nullptr. [Hint: tensor should not be null.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.index_add(x, index, 0, value)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
