# paddle 3.3.1, getitem: only when the key has several arrays, the array has several elements, the rank is
# at least 2, the array is a mask and of integers, the index dtype is not int64 and x is transposed or [...]
# A valid case raises in the call: ValueError: (InvalidArgument) The type of data we are trying to retrieve
# (int32) does not match the type of data (int64) currently contained in the container. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.transpose([1, 0])
index = paddle.to_tensor(np.array([1], "int32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
out = x[index, mask]
print(out.numpy())
