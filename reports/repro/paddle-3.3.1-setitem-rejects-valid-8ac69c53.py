# paddle 3.3.1, setitem: only when an array follows a `:` and the key has None; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) shape mismatch: value tensor of shape [1,
# 2, 1] cannot be broadcast to indexing result of shape [1, 1, 2]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([[[11.0], [12.0]]], "float32"))
x[None, :, index] = value
print(x.numpy())
