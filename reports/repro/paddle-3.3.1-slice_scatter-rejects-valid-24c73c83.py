# paddle 3.3.1, slice_scatter: only when an axis is negative and nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The shape of tensor assigned value must
# match the shape of target shape: [0], but now shape is [2]. (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.slice_scatter(x, value, [-1], [0], [0], [1])
print(out.numpy())
