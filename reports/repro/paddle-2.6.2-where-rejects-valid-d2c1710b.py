# paddle 2.6.2, where: only when the dtype is not float64 or int64 and other is a scalar
# A valid case raises in the call: ValueError: (InvalidArgument) The type of data we are trying to retrieve
# (int64) does not match the type of data (int32) currently contained in the container. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([1], "int32"))
out = paddle.where(mask, x, 11)
print(out.numpy())
