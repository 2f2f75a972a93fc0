# paddle 3.3.1, getitem: only when a step skips elements, an index array follows a `:` and x is transposed
# or stepped; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Input(index[-1)] has wrong value, it is [1]
# [Hint: Expected index_value < input_dims[j], but received index_value:1 >= input_dims[j]:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.transpose([1, 0])
index = paddle.to_tensor(np.array([1], "int64"))
out = x[::2, index]
print(out.numpy())
