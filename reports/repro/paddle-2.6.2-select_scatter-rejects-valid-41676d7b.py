# paddle 2.6.2, select_scatter: only when x is empty and the rank is at least 2; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value (0) of the non-singleton
# dimension does not match the corresponding value (1) in shape for expand_v2 op. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.select_scatter(x, value, 0, 0)
print(out.numpy())
