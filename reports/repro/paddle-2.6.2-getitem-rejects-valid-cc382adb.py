# paddle 2.6.2, getitem: only when the key has None, the key has a mask and the mask has several elements;
# any dtype
# A valid case raises in the call: IndexError: (OutOfRange) The dimension of bool index doesn't match
# indexed array along dimension 0, the target dimension is 1, but received 2 [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
out = x[None, mask]
print(out.numpy())
