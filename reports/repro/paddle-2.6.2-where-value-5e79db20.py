# paddle 2.6.2, where: only when the mask has several elements, the dtype is int64, other is a scalar and
# other holds extreme or precise values
# out[1] is -9223372036854775808; expected 9223372036854775807.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True, False], "bool"))
x = paddle.to_tensor(np.array([1, 2], "int64"))
out = paddle.where(mask, x, 9223372036854775807)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1, 9223372036854775807], "int64"))
