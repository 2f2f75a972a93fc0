# paddle 3.3.1, slice_scatter: only when a step skips elements, an axis is negative and step is more than 1;
# any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.array([11.0], "float32"))
out = paddle.slice_scatter(x, value, [-1], [0], [2], [7])
print(out.numpy())
