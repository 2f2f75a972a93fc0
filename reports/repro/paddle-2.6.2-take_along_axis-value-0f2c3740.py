# paddle 2.6.2, take_along_axis: only when an index is negative; any dtype
# out[0] holds 0.0, which is no element of any input; expected x[1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
out = paddle.take_along_axis(x, index, 0, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([2.0], "float32"))
