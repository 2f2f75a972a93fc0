# paddle 3.3.1, slice_scatter: only when an axis is negative and the derivative is taken in reverse mode;
# any dtype
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.slice_scatter(x, value, [-1], [0], [2], [1])
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
