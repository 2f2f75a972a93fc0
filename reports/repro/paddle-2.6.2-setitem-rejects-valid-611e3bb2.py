# paddle 2.6.2, setitem: only when the key has a bool and the rank is at least 8; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Invalid dimensions, the rank of Input(X)
# should be in the range of [1, 6] (Eigen limit) [Hint: Expected x_dims.size() <= 6, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
x[True] = 11.0
print(x.numpy())
