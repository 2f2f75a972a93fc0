# paddle 3.3.1, getitem: only when the key has a bool, the key has several arrays, the array is a mask and
# of integers, the index dtype is not int64 and x is stepped; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The type of data we are trying to retrieve
# (int32) does not match the type of data (int64) currently contained in the container. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = paddle.to_tensor(np.array([1], "int32"))
out = x[index, True]
print(out.numpy())
