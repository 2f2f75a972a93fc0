# paddle 3.3.1, setitem: only when the key has an array, the value is a view of x, the rank is at least 4,
# the dtype is not float32 and the derivative is taken in reverse mode
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float16"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([1], "int64"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[[[3.0, 4.0], [5.0, 6.0]], [[7.0, 8.0], [9.0, 10.0]]], [[[11.0, 12.0], [13.0, 14.0]], [[15.0, 16.0], [17.0, 18.0]]]], "float16"))
y[index] = y[:1, :, :, :]
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
