# paddle 2.6.2, put_along_axis: only when an index is negative, an axis of x has at least 3 positions and
# reduce is not min; any dtype
# out[1] is 2.0; expected 13.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
index = paddle.to_tensor(np.array([-2], "int64"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'add', include_self=True, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 13.0, 3.0], "float32"))
