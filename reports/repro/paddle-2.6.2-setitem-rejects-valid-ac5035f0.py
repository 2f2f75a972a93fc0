# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has an Ellipsis, the mask has several axes
# and the mask has several elements; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The shape of boolean index 2 did not
# matchindexed tensor 1 along axis 1. [Hint: Expected slice_tensor.shape()[0] == dim_len, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0], [2.0]], "float32"))
mask = paddle.to_tensor(np.array([[True], [False]], "bool"))
x[..., mask] = 11.0
print(x.numpy())
