# paddle 2.6.2, setitem: only when a mask follows a `:`, the mask has several axes, the rank is at least 3
# and x has an axis of size 1; any dtype
# x[1,0,0] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]], [[2.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
x[:, mask] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[[11.0]], [[11.0]]], "float32"))
