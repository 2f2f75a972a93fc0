# paddle 3.3.1, setitem: only when a mask follows a `:`, the key has a bool, the key has an Ellipsis, the
# key has several masks and the bool is a tensor; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The shape of boolean index 1 did not match
# indexed tensor 4704101256033140992 along axis -1. [Hint: Expected slice_tensor.shape()[i] == [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
mask2 = paddle.to_tensor(np.array(True, "bool"))
x[..., mask, mask2] = 11.0
print(x.numpy())
