# paddle 2.6.2, getitem: only when an index is negative and the key has an index array; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value of Input(index) must be no less
# than 0 [Hint: Expected index_value >= 0, but received index_value:-1 < 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
out = x[index]
print(out.numpy())
