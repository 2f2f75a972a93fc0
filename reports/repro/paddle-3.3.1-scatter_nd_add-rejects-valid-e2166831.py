# paddle 3.3.1, scatter_nd_add: only when nothing is selected and the index has several axes; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands
# could not be broadcast together with the shape of X = [2] and the shape of Y = [0]. Received [2] in [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0, 1), "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.scatter_nd_add(x, index, value)
print(out.numpy())
