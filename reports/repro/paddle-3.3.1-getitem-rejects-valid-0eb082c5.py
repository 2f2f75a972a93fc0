# paddle 3.3.1, getitem: only when the key has an Ellipsis, the key has a mask, the key has an integer, the
# mask has several axes, the rank is at least 3 and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The starting index 0 of slice is out of bounds
# in tensor 3-th axis, it should be in the range of [0, 0). (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
out = x[mask, ..., 0]
print(out.numpy())
