# paddle 3.3.1, index_put: only when the key has an array and the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of input should be less than 7,
# but received 7. [Hint: Expected in_dims.size() < 7, but received in_dims.size():7 >= 7:7.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 2))
index = paddle.to_tensor(np.array([0], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 1, 1, 2))
out = paddle.index_put(x, (index,), value, False)
print(out.numpy())
