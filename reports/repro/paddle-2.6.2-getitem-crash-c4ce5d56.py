# paddle 2.6.2, getitem: only when nothing is selected, the key has an array, the key has a slice, the rank
# is at least 2, x has an axis of size 1 and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
cotangent = paddle.to_tensor(np.zeros((0, 0), "float32"))
out = x[index, :0]
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
