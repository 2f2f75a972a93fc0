# paddle 2.6.2, getitem: only when nothing is selected and the key has a slice; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) When step > 0, end should be greater than
# start, but received end = 1, start = 2. [Hint: Expected end >= start, but received end:1 < start:2.] [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[2:1]
print(out.numpy())
