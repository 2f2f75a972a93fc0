# paddle 2.6.2, setitem: only when a bound needs more than 31 bits, a start is past the end and a step is
# negative; any dtype
# x[1] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x[2147483648::-1] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([11.0, 11.0], "float32"))
