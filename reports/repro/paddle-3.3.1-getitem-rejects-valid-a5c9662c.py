# paddle 3.3.1, getitem: only when a mask follows a `:`, an axis of x has at least 3 positions, the mask has
# several elements and x is transposed or stepped; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The element of Index must be less than the size
# of input dim size of axis which is 2, but received index element which is 2 in the 1 index. [Hint: [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 4.0], [2.0, 5.0], [3.0, 6.0]], "float32"))
x = x_base.transpose([1, 0])
mask = paddle.to_tensor(np.array([True, False, True], "bool"))
out = x[:, mask]
print(out.numpy())
