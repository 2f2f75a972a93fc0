# paddle 2.6.2, getitem: only when the key has several arrays, the rank is at least 2, x has an axis of size
# 1, the array is a mask and of integers and the index dtype is not int64; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The data_type of input tensor in list isn't
# consistent, the first tensor is int32, but 1th tensor is int64. (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
index = paddle.to_tensor(np.array([0], "int32"))
mask = paddle.to_tensor(np.array([True], "bool"))
out = x[index, mask]
print(out.numpy())
