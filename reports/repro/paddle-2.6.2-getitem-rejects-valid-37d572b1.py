# paddle 2.6.2, getitem: only when the key has a mask, the key has an integer, the mask has several axes,
# the mask has several elements, the rank is at least 4 and x has an axis of size 1; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The dimension of bool index doesn't match
# indexed array along dimension 1, the target dimension is 1, but received 2 [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0]], [[2.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[[True], [False]]], "bool"))
out = x[mask, 0]
print(out.numpy())
