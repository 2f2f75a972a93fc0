# paddle 3.3.1, setitem: only when a mask follows a `:`, the key has a bool, an axis of x has at least 4
# positions and x is stepped; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0, 3.0, 111.0, 4.0, 111.0], "float32"))
x = x_base[::2]
x[:, True] = 11.0
print(x.numpy())
