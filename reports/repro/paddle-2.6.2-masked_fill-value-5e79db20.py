# paddle 2.6.2, masked_fill: only when the dtype is int64, value holds extreme or precise values and the
# value is a scalar
# out[0] is -9223372036854775808; expected 9223372036854775807.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1], "int64"))
mask = paddle.to_tensor(np.array([True], "bool"))
out = paddle.masked_fill(x, mask, 9223372036854775807)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([9223372036854775807], "int64"))
