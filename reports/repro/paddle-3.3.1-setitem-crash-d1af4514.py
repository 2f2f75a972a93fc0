# paddle 3.3.1, setitem: only when a step is negative, arrays are separated in the key, nothing is selected,
# the key has several Nones, the rank is at least 4, x has an axis of size 1 and the derivative is [...]
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0]]]], "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.array([False], "bool"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
index2 = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((0, 0, 1, 1), "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[[[3.0]]]], "float32"))
y[mask, :1:-1, None, index, None, index2] = value
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
