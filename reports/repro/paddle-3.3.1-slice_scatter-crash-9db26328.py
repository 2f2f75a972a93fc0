# paddle 3.3.1, slice_scatter: only when an axis is negative, an axis of x has at least 3 positions, start
# is more than 1, the value has one element and the dtype is float64, int64, complex64 or complex128
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float64"))
value = paddle.to_tensor(np.array([11.0], "float64"))
out = paddle.slice_scatter(x, value, [-1], [2], [3], [1])
print(out.numpy())
