# paddle 2.6.2, setitem: only when a step is negative, nothing is selected, the key has an array and the
# rank is at least 2; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The start index and end index are invalid
# for their corresponding stride. [Hint: Expected neg_dim_condition == false, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((0, 0), "float32"))
x[index, :2:-1] = value
print(x.numpy())
