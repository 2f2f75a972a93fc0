# paddle 2.6.2, setitem: only when a bound needs more than 31 bits, a start is past the end and a step is
# negative; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The shape of tensor assigned value must
# match the shape of target shape: [2], but now shape is [1]. (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
x[2147483648::-1] = value
print(x.numpy())
