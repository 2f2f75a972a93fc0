# paddle 2.6.2, getitem: only when nothing is selected, the key has a bool and the key has several arrays;
# any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dims of Input(X) should be greater than
# 0 [Hint: Expected x_dims[i] > 0, but received x_dims[i]:0 <= 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = x[index, True]
print(out.numpy())
