# paddle 2.6.2, setitem: only when a step needs more than 31 bits and an array follows a `:`; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The start index and end index are invalid
# for their corresponding stride. [Hint: Expected neg_dim_condition == false, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x[::2147483648, index] = 11.0
print(x.numpy())
