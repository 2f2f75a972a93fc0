# paddle 3.3.1, slice_scatter: only when an axis is negative and the rank is at least 2; any dtype
# out[1,0] holds x[1,0]; expected value[0,0]. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = paddle.to_tensor(np.array([[11.0, 12.0]], "float32"))
out = paddle.slice_scatter(x, value, [-2], [1], [2], [1])
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[1.0, 2.0], [11.0, 12.0]], "float32"))
