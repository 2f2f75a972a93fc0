# paddle 3.3.1, getitem: only when the key has None and the key has an index array; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Input(index[-1)] has wrong value, it is [1]
# [Hint: Expected index_value < input_dims[j], but received index_value:1 >= input_dims[j]:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = paddle.to_tensor(np.array([1], "int64"))
out = x[None, index]
print(out.numpy())
