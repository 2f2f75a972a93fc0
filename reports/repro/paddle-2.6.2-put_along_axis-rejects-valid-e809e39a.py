# paddle 2.6.2, put_along_axis: only when the rank is at least 7, the index has several axes and the value
# is a scalar; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number of elements (7) of 'shape' for
# must not be greater than 6. [Hint: Expected expand_shape.size() <= 6, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
index = paddle.to_tensor(np.array([0], "int64").reshape(1, 1, 1, 1, 1, 1, 1))
out = paddle.put_along_axis(x, index, 11.0, 0, 'assign', include_self=True, broadcast=False)
print(out.numpy())
