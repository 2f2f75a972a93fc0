# paddle 2.6.2, getitem: only when the key has a mask, the key has an integer, the mask has several axes,
# the rank is at least 3 and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The starting index 1 of slice is out of bounds
# in tensor 1-th axis, it shound be in the range of [-1, 1). (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
out = x[mask, 1]
print(out.numpy())
