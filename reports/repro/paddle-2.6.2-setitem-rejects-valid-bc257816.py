# paddle 2.6.2, setitem: only when the rank is at least 7 and the key has several Nones; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number (7) of elements of 'shape' for
# expand_v2 op must be less than or equal to 6. [Hint: Expected shape_size <= 6, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
x[:, None, None, :, None, None] = 11.0
print(x.numpy())
