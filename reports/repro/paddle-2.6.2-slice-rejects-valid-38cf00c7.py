# paddle 2.6.2, slice: only when nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) When step > 0, end should be greater than
# start, but received end = 0, start = 1. [Hint: Expected end >= start, but received end:0 < start:1.] [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = paddle.slice(x, [0], [1], [0])
print(out.numpy())
