# paddle 2.6.2, where: only when nothing is selected and x is 0-D; any dtype
# A valid case raises in the call: RuntimeError: (PreconditionNotMet) The meta data must be valid when call
# the mutable data function. [Hint: Expected valid() == true, but received valid():0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.zeros((0,), "bool"))
other = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.where(mask, 1.0, other)
print(out.numpy())
