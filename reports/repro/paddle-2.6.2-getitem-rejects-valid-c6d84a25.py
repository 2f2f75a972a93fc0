# paddle 2.6.2, getitem: only when a step is negative and nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The start index and end index are invalid
# for their corresponding stride. [Hint: Expected neg_dim_condition == false, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[:2:-1]
print(out.numpy())
