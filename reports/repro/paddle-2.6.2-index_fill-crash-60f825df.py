# paddle 2.6.2, index_fill: only when x is empty, an axis is not the first and the rank is at least 2; any
# dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x.index_fill_(index, 1, 1.0)
print(x.numpy())
