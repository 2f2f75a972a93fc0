# paddle 3.3.1, repeat_interleave: only when x is empty and the rank is at least 2; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be
# 0. [Hint: Expected repeats_dim[0] != 0 == true, but received repeats_dim[0] != 0:0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
repeats = paddle.to_tensor(np.zeros((0,), "int64"))
out = paddle.repeat_interleave(x, repeats, 0)
print(out.numpy())
