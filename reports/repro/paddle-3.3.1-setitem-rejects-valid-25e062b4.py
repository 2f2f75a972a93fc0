# paddle 3.3.1, setitem: only when the key has a bool, the value has one element, x has an axis of size 1
# and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number (1) of elements of 'shape' for
# expand_v2 op must be greater than or equal to the rank (2) of the input 'X'. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
x[True] = value
print(x.numpy())
