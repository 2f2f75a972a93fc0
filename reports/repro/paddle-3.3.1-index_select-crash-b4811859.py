# paddle 3.3.1, index_select: only when an index is negative and the derivative is taken in reverse mode;
# any dtype
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-2], "int64"))
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
out = paddle.index_select(x, index, 0)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
