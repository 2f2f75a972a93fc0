# paddle 3.3.1, narrow: only when the rank is at least 2, x is stepped and the derivative is taken in
# reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 111.0, 2.0, 111.0], [3.0, 111.0, 4.0, 111.0]], "float32"))
x = x_base[:, ::2]
x.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0]], "float32"))
out = paddle.narrow(x, 0, 1, 1)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
