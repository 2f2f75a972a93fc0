# paddle 2.6.2, setitem: only when the key has a mask, the rank is at least 5, the mask has several axes,
# the mask has several elements and the key has several Nones; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The output tensor's rank should be less
# than 6. [Hint: Expected output_rank <= 6, but received output_rank:7 > 6:6.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[[True, False], [True, True]], [[False, False], [True, True]]], "bool"))
x[mask, None, :, None, None] = 21.0
print(x.numpy())
