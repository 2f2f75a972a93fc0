# paddle 2.6.2, chain: only when a step gives a view after one that copies, nothing is selected, the key has
# an index array, a step is flip, a step is getitem and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
step1 = x[index]
out = paddle.flip(step1, 0)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
