# paddle 2.6.2, setitem: only when the key has a bool, the key has several masks, the mask has several axes
# and the mask has several elements; any dtype
# x[1,1] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
x[mask, True] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[11.0, 2.0], [11.0, 11.0]], "float32"))
