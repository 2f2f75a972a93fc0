# paddle 3.3.1, unstack: only when there are several outputs, the outputs used are only some and the
# derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
cotangent1 = paddle.to_tensor(np.array(3.0, "float32"))
out = paddle.unstack(x, 0)
out[1].backward(cotangent1)
print([t.numpy() for t in [x.grad] if t is not None])
