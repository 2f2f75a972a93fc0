# paddle 2.6.2, setitem: only when the key has a bool; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dims of Inputs(Condition) and Inputs(X)
# should be same. But received Condition's shape is [1], X's shape is [1, 2] [Hint: Expected cond_dims [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[True] = 11.0
print(x.numpy())
