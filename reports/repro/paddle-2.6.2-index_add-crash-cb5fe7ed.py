# paddle 2.6.2, index_add: only when only x requires a gradient and the derivative is taken in reverse mode;
# any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([11.0], "float32"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.index_add(x, index, 0, value)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
