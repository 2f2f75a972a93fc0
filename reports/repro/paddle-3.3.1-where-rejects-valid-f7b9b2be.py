# paddle 3.3.1, where: only when mask is broadcast, the rank is at least 9 and the mask has lower rank; any
# dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number of elements (9) of 'shape' for
# must not be greater than 8. [Hint: Expected expand_shape.size() <= 8, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
other = paddle.to_tensor(np.array([11.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = paddle.where(mask, x, other)
print(out.numpy())
