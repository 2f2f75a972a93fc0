# paddle 3.3.1, setitem: only when a mask follows a `:`, the key has a bool, the key has an Ellipsis, the
# bool is a tensor and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) shape mismatch: value tensor of shape [2,
# 1] cannot be broadcast to indexing result of shape [1, 2]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
value = paddle.to_tensor(np.array([[11.0], [12.0]], "float32"))
x[..., mask] = value
print(x.numpy())
