# paddle 2.6.2, setitem: only when a mask follows a `:`, nothing is selected, the key has a bool, the key
# has an Ellipsis, the key has an integer, the bool is a tensor, the key has a slice, the rank is at [...]
# A valid case raises in the call: IndexError: (OutOfRange) The starting index 1 of slice is out of bounds
# in tensor 1-th axis, it shound be in the range of [-1, 1). (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0]]], "float32"))
mask = paddle.to_tensor(np.array(False, "bool"))
value = paddle.to_tensor(np.zeros((0, 0, 1), "float32"))
x[..., :0, mask, :, 1] = value
print(x.numpy())
