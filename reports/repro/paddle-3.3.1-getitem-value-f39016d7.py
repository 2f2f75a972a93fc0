# paddle 3.3.1, getitem: only when the key has None, the key has several arrays, the rank is at least 3 and
# x has an axis of size 1; any dtype
# out[0,0] holds 1.5365222e+16, which is no element of any input; expected x[0,1,0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0], [2.0]]], "float32"))
index = paddle.to_tensor(np.array([0], "int64"))
index2 = paddle.to_tensor(np.array([1], "int64"))
index3 = paddle.to_tensor(np.array([0], "int64"))
out = x[None, index, index2, index3]
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[2.0]], "float32"))
