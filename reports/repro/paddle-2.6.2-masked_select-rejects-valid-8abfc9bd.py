# paddle 2.6.2, masked_select: only when x is empty and the mask has several axes; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The expanded size cannot be zero. [Hint:
# Expected expand_shape[i] != 0, but received expand_shape[i]:0 == 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
mask = paddle.to_tensor(np.zeros((1, 0), "bool"))
out = paddle.masked_select(x, mask)
print(out.numpy())
