# paddle 2.6.2, setitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Step should not be 0, but received step =
# 0. [Hint: Expected step != 0, but received step:0 == 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[::4294967296] = 11.0
print(x.numpy())
