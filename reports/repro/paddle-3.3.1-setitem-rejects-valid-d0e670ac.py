# paddle 3.3.1, setitem: only when a mask follows a `:`, the mask has several elements, the rank is at least
# 3, x has an axis of size 1 and the value is a scalar; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (2) of the non-singleton
# dimension does not match the corresponding value (1) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0]]], "float32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
x[:, :, mask] = 11.0
print(x.numpy())
