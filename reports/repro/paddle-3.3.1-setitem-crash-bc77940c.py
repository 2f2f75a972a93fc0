# paddle 3.3.1, setitem: only when the key has a mask, an axis of x has at least 4 positions, the mask has
# several elements, the rank is at least 2, the dtype is not float32, the derivative is taken in [...]
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 10.0, 11.0, 12.0]], "float16"))
mask = paddle.to_tensor(np.array([True, False, True], "bool"))
value = paddle.to_tensor(np.array([[21.0, 22.0, 23.0, 24.0], [25.0, 26.0, 27.0, 28.0]], "float16"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0], [11.0, 12.0, 13.0, 14.0]], "float16"))
x[mask] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
