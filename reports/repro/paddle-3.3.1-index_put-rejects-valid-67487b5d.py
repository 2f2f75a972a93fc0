# paddle 3.3.1, index_put: only when the integer is a 0-D tensor, x is empty, the rank is at least 2, only
# value requires a gradient, the derivative is taken in reverse mode and the spelling is [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Required tensor shall not be
# nullptr, but received nullptr. [Hint: tensor should not be null.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
index = paddle.to_tensor(np.array(1, "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((2, 0), "float32"))
out = paddle.index_put(x, (index,), value, False)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
