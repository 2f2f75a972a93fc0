# paddle 3.3.1, setitem: only when the key has None, the key has a mask, an axis of x has at least 3
# positions, the mask has several elements, the value has one element and the value is a tensor; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
mask = paddle.to_tensor(np.array([False, False, True], "bool"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
x[None, mask] = value
print(x.numpy())
