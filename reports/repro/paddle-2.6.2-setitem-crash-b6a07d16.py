# paddle 2.6.2, setitem: only when the key has a mask, an axis of x has at least 3 positions, the mask has
# several axes, the mask has several elements, the key has a slice and the rank is at least 3; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
x[mask, :1] = 21.0
print(x.numpy())
