# paddle 2.6.2, getitem: only when a mask follows a `:`, the mask has several axes, the rank is at least 3
# and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The dimension of bool index doesn't match
# indexed array along dimension 1, the target dimension is 2, but received 1 [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]], [[2.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
out = x[:, mask]
print(out.numpy())
