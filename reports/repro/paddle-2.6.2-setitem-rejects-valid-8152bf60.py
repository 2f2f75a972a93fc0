# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has a bool, the key has an Ellipsis, the
# key has several masks, the mask has several elements and the bool is a tensor; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The shape of boolean index 2 did not
# matchindexed tensor 1 along axis 0. [Hint: Expected slice_tensor.shape()[0] == dim_len, but received [...]
import numpy as np
import paddle
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0]], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
mask2 = paddle.to_tensor(np.array([True, False], "bool"))
x[..., mask, mask2] = 11.0
print(x.numpy())
