# paddle 3.3.1, setitem: only when an index array follows a `:`, an axis of x has at least 4 positions, the
# index array has several elements, the dtype is not float32, the derivative is taken in reverse mode [...]
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]], "float16"))
index = paddle.to_tensor(np.array([1, 0], "int64"))
value = paddle.to_tensor(np.array([[11.0, 12.0], [13.0, 14.0], [15.0, 16.0], [17.0, 18.0]], "float16"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0], [7.0, 8.0], [9.0, 10.0]], "float16"))
x[:, index] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
