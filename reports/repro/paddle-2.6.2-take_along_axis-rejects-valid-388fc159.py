# paddle 2.6.2, take_along_axis: only when nothing is selected, an axis is not the first, the index has
# several axes and x has an axis of size 1; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (0) of the non-singleton
# dimension does not match the corresponding value (1) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
index = paddle.to_tensor(np.zeros((0, 1), "int64"))
out = paddle.take_along_axis(x, index, 1, broadcast=True)
print(out.numpy())
