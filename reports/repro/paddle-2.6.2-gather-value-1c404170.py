# paddle 2.6.2, gather: only when an axis is not the first, the rank is at least 2 and the index dtype is
# int16, int8 or uint8; any dtype
# out[0,0] holds 0.0, which is no element of any input; expected x[0,1]. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int16"))
out = paddle.gather(x, index, 1)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[2.0], [4.0]], "float32"))
