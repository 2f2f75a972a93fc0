# paddle 3.3.1, masked_scatter: only when nothing is selected and x has an axis of size 1; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([False], "bool"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.masked_scatter(x, mask, value)
print(out.numpy())
