# paddle 3.3.1, setitem: only when the rank is at least 9, the key has several Nones and the dtype is not
# float32
# A valid case raises in the call: ValueError: (InvalidArgument) The number (9) of elements of 'shape' for
# expand_v2 op must be less than or equal to 8. [Hint: Expected shape_size <= 8, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float64").reshape(1, 1, 1, 1, 1))
x[None, :, None, :, None, :, :, None] = 11.0
print(x.numpy())
