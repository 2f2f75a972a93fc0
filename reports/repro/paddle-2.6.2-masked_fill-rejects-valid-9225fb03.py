# paddle 2.6.2, masked_fill: only when x is empty; any dtype
# A valid case raises in the call: RuntimeError: (PreconditionNotMet) The meta data must be valid when call
# the mutable data function. [Hint: Expected valid() == true, but received valid():0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
mask = paddle.to_tensor(np.zeros((0,), "bool"))
out = paddle.masked_fill(x, mask, 1.0)
print(out.numpy())
