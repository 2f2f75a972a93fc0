# paddle 3.3.1, setitem: only when the key has a bool, the rank is at least 9 and the bool is a tensor; any
# dtype
# A valid case raises in the call: ValueError: (InvalidArgument) Invalid dimensions, the rank of Input(X)
# should be in the range of [1, 8] (Eigen limit) [Hint: Expected x_dims.size() <= 8, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
mask = paddle.to_tensor(np.array(True, "bool"))
x[mask] = 11.0
print(x.numpy())
