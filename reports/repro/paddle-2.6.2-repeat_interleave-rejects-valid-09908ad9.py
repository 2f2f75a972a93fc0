# paddle 2.6.2, repeat_interleave: only when no axis is given, x is empty and the rank is at least 2; any
# dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The
# input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [2, 0], X's [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
out = paddle.repeat_interleave(x, 1, None)
print(out.numpy())
