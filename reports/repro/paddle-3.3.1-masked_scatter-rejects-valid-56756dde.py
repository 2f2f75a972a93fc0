# paddle 3.3.1, masked_scatter: only when x is empty and the spelling is x.masked_scatter_; any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The starting index -1 of slice is out of bounds
# in tensor 0-th axis, it should be in the range of [0, 0). (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
mask = paddle.to_tensor(np.zeros((0,), "bool"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
x.masked_scatter_(mask, value)
print(x.numpy())
