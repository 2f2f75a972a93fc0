# paddle 3.3.1, repeat_interleave: on the plainest call; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be
# the same as length of Input(X) in axis. But received: [1], required: [2]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
repeats = paddle.to_tensor(np.array([1], "int64"))
out = paddle.repeat_interleave(x, repeats, 0)
print(out.numpy())
