# paddle 3.3.1, slice_scatter: only when a step needs more than 31 bits and an axis of x has at least 4
# positions; any dtype
# out[0] holds x[0]; expected value[0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
value = paddle.to_tensor(np.array([11.0], "float32"))
out = paddle.slice_scatter(x, value, [0], [0], [4], [9223372036854775807])
got = out.numpy()
np.testing.assert_array_equal(got, np.array([11.0, 2.0, 3.0, 4.0], "float32"))
