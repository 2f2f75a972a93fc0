# paddle 2.6.2, setitem: only when the key has several masks, the mask has several axes, the mask has
# several elements, the rank is at least 3 and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The shape of boolean index 2 did not
# matchindexed tensor 1 along axis 1. [Hint: Expected slice_tensor.shape()[0] == dim_len, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
mask2 = paddle.to_tensor(np.array([True, False], "bool"))
x[mask, mask2] = 11.0
print(x.numpy())
