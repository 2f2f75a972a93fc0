# paddle 3.3.1, setitem: only when the key has several Nones and the value is a tensor; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The shape of tensor assigned value must
# match the shape of target shape: [1, 1, 2], but now shape is [1, 2, 1]. (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.array([[[11.0, 12.0]]], "float32"))
x[None, None] = value
print(x.numpy())
