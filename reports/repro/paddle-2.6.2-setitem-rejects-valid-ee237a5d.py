# paddle 2.6.2, setitem: only when the key has a mask, the mask has several axes, the mask has several
# elements and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (3) of the non-singleton
# dimension does not match the corresponding value (2) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
value = paddle.to_tensor(np.array([11.0, 12.0, 13.0], "float32"))
x[mask] = value
print(x.numpy())
