# paddle 3.3.1, strided_slice: only when bounds are tensors, there are several axes, an axis is not the
# first, the rank is at least 2 and steps is stepped; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) stride index in StridedSlice operator is 0.
# [Hint: Expected stride_index != 0, but received stride_index:0 == 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
steps_base = paddle.to_tensor(np.array([1, 0, 1, 0], "int64"))
steps = steps_base[::2]
out = paddle.strided_slice(x, [0, 1], [0, 0], [2, 2], steps)
print(out.numpy())
