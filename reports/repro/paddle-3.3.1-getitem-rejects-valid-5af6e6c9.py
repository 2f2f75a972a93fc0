# paddle 3.3.1, getitem: only when a step is negative and the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dimension of StridedSlice operator's
# input should be less than 7, but received dimension is 7. [Hint: Expected in_dims.size() < 7, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
out = x[::-1]
print(out.numpy())
