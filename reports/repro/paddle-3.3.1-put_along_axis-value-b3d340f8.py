# paddle 3.3.1, put_along_axis: only when the dtype is float64, value holds extreme, precise or subnormal
# values, reduce is assign or max and the value is a scalar
# out[1] is inf; expected 1.7976931348623157e+308.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float64"))
index = paddle.to_tensor(np.array([1], "int64"))
out = paddle.put_along_axis(x, index, 1.7976931348623157e+308, 0, 'assign', include_self=True, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 1.7976931348623157e+308], "float64"))
