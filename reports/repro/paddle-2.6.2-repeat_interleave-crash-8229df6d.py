# paddle 2.6.2, repeat_interleave: only when no axis is given, x is empty and the derivative is taken in
# reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
x.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.repeat_interleave(x, 1, None)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
