# paddle 2.6.2, setitem: only when a stop is before the beginning and nothing is selected; any dtype
# x[0] holds 1.5365222e+16, which is no element of any input; expected x[0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
x[:-3] = value
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
