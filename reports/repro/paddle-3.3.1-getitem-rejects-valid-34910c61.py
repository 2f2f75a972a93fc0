# paddle 3.3.1, getitem: only when an index array follows a `:`, an axis of x has at least 3 positions, the
# index array has several elements and x is transposed or stepped; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Input(index[-1)] has wrong value, it is [2]
# [Hint: Expected index_value < input_dims[j], but received index_value:2 >= input_dims[j]:2.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]], "float32"))
x = x_base.transpose([1, 0])
index = paddle.to_tensor(np.array([1, 2], "int64"))
out = x[:, index]
print(out.numpy())
