# paddle 3.3.1, getitem: only when masks are separated in the key, the key has an Ellipsis, the mask has
# several axes, the rank is at least 3 and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The shape of boolean index 1 did not match
# indexed tensor 0 along axis 3. [Hint: Expected slice_tensor.shape()[i] == dim_len, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
mask2 = paddle.to_tensor(np.array([True], "bool"))
out = x[mask, ..., mask2]
print(out.numpy())
