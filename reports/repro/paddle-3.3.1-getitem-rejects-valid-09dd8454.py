# paddle 3.3.1, getitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Input meta is invalid, please check the
# meta attribute. [Hint: Expected meta.valid() == true, but received meta.valid():0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[::9223372036854775807]
print(out.numpy())
