# paddle 3.3.1, where: only when the dtype is int32, int16, int8 or uint8 and other is a scalar
# A valid case raises in the call: TypeError: (InvalidType) Type promotion only support calculations between
# floating-point numbers and between complex and real numbers. But got different data type x: int32, [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([1], "int32"))
out = paddle.where(mask, x, 11)
print(out.numpy())
