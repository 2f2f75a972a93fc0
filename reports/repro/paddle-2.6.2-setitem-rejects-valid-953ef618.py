# paddle 2.6.2, setitem: only when the key has a bool and the key has an integer; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dims of Inputs(X) and Inputs(Y) should
# be same. But received X's shape is [1], Y's shape is [2] [Hint: Expected x_dims == y_dims, but [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[True, 0] = 11.0
print(x.numpy())
