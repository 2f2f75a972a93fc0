# paddle 2.6.2, getitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) stride index in StridedSlice operator is 0.
# [Hint: Expected stride_index != 0, but received stride_index:0 == 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[::4294967296]
print(out.numpy())
