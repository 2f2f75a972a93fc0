# paddle 3.3.1, diagonal_scatter: only when x is empty, an axis is not the first and the rank is at least 4;
# any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2, 2, 2), "float32"))
value = paddle.to_tensor(np.zeros((0, 2, 2), "float32"))
out = paddle.diagonal_scatter(x, value, 0, 1, 2)
print(out.numpy())
