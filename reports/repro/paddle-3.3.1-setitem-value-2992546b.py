# paddle 3.3.1, setitem: only when the key has an Ellipsis, the key has a mask, the mask has several axes,
# the mask has several elements, the key has a slice and the rank is at least 3; any dtype
# The call overwrote x[0,0,1], which it does not select, with value. 3 of its 8 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
x[mask, ..., :1] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[[11.0, 2.0], [3.0, 4.0]], [[11.0, 6.0], [11.0, 8.0]]], "float32"))
