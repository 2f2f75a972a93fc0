# paddle 3.3.1, slice_scatter: only when a step skips elements, an axis is negative, an axis of x has at
# least 3 positions and step is more than 1; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The shape of tensor assigned value must
# match the shape of target shape: [2], but now shape is [3]. (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
out = paddle.slice_scatter(x, value, [-1], [0], [3], [2])
print(out.numpy())
