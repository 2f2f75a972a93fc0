# paddle 3.3.1, setitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Each value of attribute 'shape' is expected
# to be no less than 0. But received: shape[0] = -1; shape = [-1]. [Hint: Expected data[i] >= 0, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[::9223372036854775807] = 11.0
print(x.numpy())
