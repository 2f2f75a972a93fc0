# paddle 2.6.2, augmented_setitem: only when nothing is selected, the key has a mask, the value has one
# element, x has an axis of size 1 and the value is a tensor; any dtype
# A valid case raises in the call: RuntimeError: (PreconditionNotMet) The meta data must be valid when call
# the mutable data function. [Hint: Expected valid() == true, but received valid():0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([False], "bool"))
value = paddle.to_tensor(np.array([11.0], "float32"))
x[mask] += value
print(x.numpy())
