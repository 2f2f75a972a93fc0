# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has a bool, the key has an Ellipsis and the
# bool is a tensor; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
x[..., mask, :] = 11.0
print(x.numpy())
