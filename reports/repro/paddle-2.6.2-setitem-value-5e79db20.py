# paddle 2.6.2, setitem: only when the dtype is int64 or int32, value holds extreme or precise values and
# the value is a scalar
# x[0] is -9223372036854775808; expected 9223372036854775807. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1, 2], "int64"))
x[:] = 9223372036854775807
got = x.numpy()
np.testing.assert_array_equal(got, np.array([9223372036854775807, 9223372036854775807], "int64"))
