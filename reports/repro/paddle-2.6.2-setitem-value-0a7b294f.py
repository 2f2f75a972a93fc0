# paddle 2.6.2, setitem: only when masks are separated in the key, the mask has several axes, the mask has
# several elements and the rank is at least 4; any dtype
# x[0,0,0,1] was not written; expected value. 8 of its 16 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
mask2 = paddle.to_tensor(np.array([False, True], "bool"))
x[mask, :, mask2] = 21.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[[[1.0, 21.0], [3.0, 21.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 21.0], [11.0, 21.0]], [[13.0, 21.0], [15.0, 21.0]]]], "float32"))
