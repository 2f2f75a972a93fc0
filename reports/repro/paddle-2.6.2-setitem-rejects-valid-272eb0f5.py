# paddle 2.6.2, setitem: only when a step skips elements, arrays are separated in the key, the key has a
# bool and the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dimension of StridedSlice operator's
# input should be less than 7, but received dimension is 7. [Hint: Expected in_dims.size() < 7, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
index = paddle.to_tensor(np.array([0], "int64"))
x[True, :, :, :, index, :, ::2] = 11.0
print(x.numpy())
