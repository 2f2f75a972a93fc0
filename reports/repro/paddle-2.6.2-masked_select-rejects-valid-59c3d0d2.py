# paddle 2.6.2, masked_select: only when the rank is at least 7, x is empty and the mask has several axes;
# any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of the input 'X' for expand_v2 op
# must be less than or equal to 6, but the value received is 7. [Hint: Expected rank <= 6, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0, 2, 2, 2, 2, 2), "float32"))
mask = paddle.to_tensor(np.zeros((2, 0, 1, 2, 2, 2, 2), "bool"))
out = paddle.masked_select(x, mask)
print(out.numpy())
