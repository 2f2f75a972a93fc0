# paddle 2.6.2, masked_select: only when the rank is at least 7, the mask has several axes and the mask has
# several elements; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The rank of the input 'X' for expand_v2 op
# must be less than or equal to 6, but the value received is 7. [Hint: Expected rank <= 6, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 2, 1))
mask = paddle.to_tensor(np.array([True, False], "bool").reshape(2, 1, 1, 1, 1, 1, 1))
out = paddle.masked_select(x, mask)
print(out.numpy())
