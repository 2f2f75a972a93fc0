# paddle 2.6.2, setitem: only when the key has a bool and x is 0-D; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float32"))
x[True] = 11.0
print(x.numpy())
