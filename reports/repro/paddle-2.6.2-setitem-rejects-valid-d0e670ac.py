# paddle 2.6.2, setitem: only when an index array follows a `:`, the index array has several axes, the index
# array has several elements and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (2) of the non-singleton
# dimension does not match the corresponding value (1) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0]], "float32"))
index = paddle.to_tensor(np.array([[1, 0]], "int64"))
value = paddle.to_tensor(np.array([[[11.0, 12.0]]], "float32"))
x[:, index] = value
print(x.numpy())
