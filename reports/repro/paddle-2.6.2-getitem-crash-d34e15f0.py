# paddle 2.6.2, getitem: only when arrays are separated in the key, x is empty, the rank is at least 3 and
# the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0, 2), "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
index2 = paddle.to_tensor(np.array([1], "int64"))
cotangent = paddle.to_tensor(np.zeros((1, 0), "float32"))
out = x[index, :, index2]
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
