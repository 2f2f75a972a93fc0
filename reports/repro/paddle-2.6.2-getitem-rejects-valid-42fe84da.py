# paddle 2.6.2, getitem: only when the key has a mask, the mask has several axes, the mask has several
# elements, the key has a slice and the rank is at least 3; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The dimension of bool index doesn't match
# indexed array along dimension 1, the target dimension is 1, but received 2 [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
out = x[mask, :1]
print(out.numpy())
