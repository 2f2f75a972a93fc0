# paddle 2.6.2, gather: only when an axis is negative; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The element of Index must be less than the size
# of input dim size of axis which is 0, but received index element which is 1 in the 0 index. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
out = paddle.gather(x, index, -1)
print(out.numpy())
