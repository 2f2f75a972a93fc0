# paddle 2.6.2, masked_select: only when the rank is at least 7, x is broadcast and the mask has several
# axes; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number (7) of elements of 'shape' for
# expand_v2 op must be less than or equal to 6. [Hint: Expected shape_size <= 6, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1))
out = paddle.masked_select(x, mask)
print(out.numpy())
