# paddle 2.6.2, setitem: only when the key has a mask, x is empty and the value is a scalar; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The 0th element of 'shape' for expand_v2 op
# must be greater than 0, but the value given is 0. [Hint: Expected expand_shape[i] > 0, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
mask = paddle.to_tensor(np.zeros((0,), "bool"))
x[mask] = 1.0
print(x.numpy())
