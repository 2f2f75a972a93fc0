# paddle 2.6.2, setitem: only when the key has a mask, the rank is at least 7 and the mask has several axes;
# any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number of elements (7) of 'shape' for
# must not be greater than 6. [Hint: Expected expand_shape.size() <= 6, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
mask = paddle.to_tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1))
x[mask] = 11.0
print(x.numpy())
