# paddle 3.3.1, slice_scatter: only when an axis is negative, an axis is not the first and the rank is at
# least 2; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = paddle.to_tensor(np.array([[11.0], [12.0]], "float32"))
out = paddle.slice_scatter(x, value, [-1], [1], [2], [1])
print(out.numpy())
