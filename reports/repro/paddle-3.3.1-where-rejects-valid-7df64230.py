# paddle 3.3.1, where: only when the rank is at least 9, the mask has several axes and other is a scalar;
# any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number of elements (9) of 'shape' for
# must not be greater than 8. [Hint: Expected expand_shape.size() <= 8, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = paddle.where(mask, x, 11.0)
print(out.numpy())
