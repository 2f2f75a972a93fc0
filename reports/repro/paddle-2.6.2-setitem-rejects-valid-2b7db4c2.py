# paddle 2.6.2, setitem: only when a mask follows a `:`, the mask has several axes, the rank is at least 3
# and x has an axis of size 1; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The input tensor's dimension should be
# equal to or greater than the axis's size. But received input tensor's dimension is 2, axis's size is [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]], [[2.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
value = paddle.to_tensor(np.array([[11.0], [12.0]], "float32"))
x[:, mask] = value
print(x.numpy())
