# paddle 2.6.2, setitem: only when the key has an array, the key has an integer and the rank is at least 7;
# any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of input should be less than 7.
# [Hint: Expected in_dims.size() < 7, but received in_dims.size():7 >= 7:7.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
index = paddle.to_tensor(np.array([0], "int64"))
x[0, index] = 11.0
print(x.numpy())
