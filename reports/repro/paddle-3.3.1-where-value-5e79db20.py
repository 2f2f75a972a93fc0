# paddle 3.3.1, where: only when the mask has several elements, the dtype is float64 or complex128, other is
# a scalar and other holds extreme, precise or subnormal values
# out[1] is inf; expected 1.7976931348623157e+308.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True, False], "bool"))
x = paddle.to_tensor(np.array([1.0, 2.0], "float64"))
out = paddle.where(mask, x, 1.7976931348623157e+308)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 1.7976931348623157e+308], "float64"))
