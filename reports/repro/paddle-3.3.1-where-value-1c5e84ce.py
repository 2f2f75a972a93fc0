# paddle 3.3.1, where: only when x is 0-D, the dtype is float64 or complex128 and x holds extreme, precise
# or subnormal values
# out[0] is inf; expected 1.7976931348623157e+308.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
other = paddle.to_tensor(np.array([11.0], "float64"))
out = paddle.where(mask, 1.7976931348623157e+308, other)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.7976931348623157e+308], "float64"))
