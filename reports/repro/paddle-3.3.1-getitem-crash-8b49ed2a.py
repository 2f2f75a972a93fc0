# paddle 3.3.1, getitem: only when a step is negative, a mask follows a `:` and the key has a bool; any
# dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[::-1, True]
print(out.numpy())
