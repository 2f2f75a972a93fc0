# paddle 2.6.2, setitem: only when a step skips elements, the key has a bool, the key has an Ellipsis, a
# stop is negative, an axis of x has at least 3 positions, the bool is a tensor, the rank is at least [...]
# A valid case raises in the call: ValueError: (InvalidArgument) The start index and end index are invalid
# for their corresponding stride. [Hint: Expected neg_dim_condition == false, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0, 3.0]], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
x[mask, ..., 1:-1:2] = 11.0
print(x.numpy())
