# paddle 2.6.2, setitem: only when a step needs more than 31 bits; any dtype
# The call overwrote x[1], which it does not select, with value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[::4294967297] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([11.0, 2.0], "float32"))
