# paddle 2.6.2, setitem: only when arrays are separated in the key, x is empty, the array has several axes,
# the array has several elements, the rank is at least 4 and the value is a scalar; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0, 2, 2), "float32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
mask2 = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
x[mask, :, mask2] = 1.0
print(x.numpy())
