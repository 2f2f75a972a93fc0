# paddle 3.3.1, narrow: only when x is offset; any dtype
# out[0] holds 111.0, which is no element of any input; expected x[0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([111.0, 1.0, 2.0], "float32"))
x = x_base[1:]
out = paddle.narrow(x, 0, 0, 1)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0], "float32"))
