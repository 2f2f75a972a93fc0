# paddle 2.6.2, setitem: only when the key has None, the key has a mask and the value has one element; any
# dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The number of elements (1) of 'shape' for
# expand_v2 op must be greater than or equal to the rank (2) of the input. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
x[mask, None] = value
print(x.numpy())
