# paddle 3.3.1, setitem: only when an axis is as long as 16, an element is written twice, the key has an
# index array, the dtype is not float32, the derivative is taken in reverse mode and the value is a tensor
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float16"))
index = paddle.to_tensor(np.array([1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0], "float16"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float16"))
x[index] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
