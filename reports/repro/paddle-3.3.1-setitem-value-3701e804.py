# paddle 3.3.1, setitem: only when nothing is selected, the key has a bool, the key has several arrays, x is
# contiguous or offset and the value is a scalar; any dtype
# The call overwrote x[1], which it does not select, with value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x[True, index, False] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
