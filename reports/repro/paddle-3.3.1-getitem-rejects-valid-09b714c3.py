# paddle 3.3.1, getitem: only when arrays are separated in the key, the key has an Ellipsis, the array has
# several axes, the rank is at least 3, x has an axis of size 1 and the array is a mask and of [...]
# A valid case raises in the call: ValueError: (InvalidArgument) The input tensor's dimension should be
# equal to or greater than the axis's size. But received input tensor's dimension is 3, axis's size is [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
index = paddle.to_tensor(np.array([0], "int64"))
out = x[mask, ..., index]
print(out.numpy())
