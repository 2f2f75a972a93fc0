# paddle 2.6.2, index_select: only when the index has several elements, index is stepped and no derivative
# is taken; any dtype
# out[2] holds x[0]; expected x[1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index_base = paddle.to_tensor(np.array([1, 0, 0, 0, 1, 0], "int64"))
index = index_base[::2]
out = paddle.index_select(x, index, 0)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([2.0, 1.0, 2.0], "float32"))
