# paddle 2.6.2, put_along_axis: only when include_self is True, value holds nan values, no derivative is
# taken and reduce is max or min; any dtype
# out[1] is 2.0; expected nan.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
out = paddle.put_along_axis(x, index, np.nan, 0, 'amax', include_self=True, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0, np.nan], "float32"))
