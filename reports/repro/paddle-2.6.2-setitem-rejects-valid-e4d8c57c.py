# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has a bool, the key has an integer and x is
# empty; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The size of Holder is not enough to store
# the Tensor. [Hint: Expected numel() * static_cast<int64_t>(SizeOf(dtype())) + [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
value = paddle.to_tensor(np.zeros((0, 1), "float32"))
x[:, True, 1] = value
print(x.numpy())
