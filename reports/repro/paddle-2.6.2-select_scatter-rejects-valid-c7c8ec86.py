# paddle 2.6.2, select_scatter: only when the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of input should be less than 7,
# but received 7. [Hint: Expected in_dims.size() < 7, but received in_dims.size():7 >= 7:7.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 2))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 1, 2))
out = paddle.select_scatter(x, value, 0, 0)
print(out.numpy())
