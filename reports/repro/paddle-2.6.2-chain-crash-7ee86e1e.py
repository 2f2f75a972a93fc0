# paddle 2.6.2, chain: only when a step writes after one that writes, the key has several arrays, x is
# empty, a step is setitem, the rank is at least 2, the derivative is taken in reverse mode and the [...]
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
value2 = paddle.to_tensor(np.array([1.0], "float32"))
value2.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
mask2 = paddle.to_tensor(np.zeros((0,), "bool"))
cotangent = paddle.to_tensor(np.zeros((2, 0), "float32"))
x[:] = value2
x[index, mask2] = 11.0
x.backward(cotangent)
print([t.numpy() for t in [value2.grad] if t is not None])
