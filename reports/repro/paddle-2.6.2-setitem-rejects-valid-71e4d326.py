# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has None and the key has a bool; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (2) of the non-singleton
# dimension does not match the corresponding value (1) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = paddle.to_tensor(np.array([[[[11.0, 12.0]], [[13.0, 14.0]]]], "float32"))
x[None, :, True] = value
print(x.numpy())
