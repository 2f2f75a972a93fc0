# paddle 2.6.2, setitem: only when the key has None and the key has an index array; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float64"))
index = paddle.to_tensor(np.array([1], "int64"))
x[None, index] = 11.0
print(x.numpy())
