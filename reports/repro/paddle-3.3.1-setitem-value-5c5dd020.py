# paddle 3.3.1, setitem: only when arrays are separated in the key, the key has a bool, the key has an
# Ellipsis and the bool is a tensor; any dtype
# The call overwrote x[0], which it does not select, with value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
index = paddle.to_tensor(np.array([1], "int64"))
x[mask, ..., index] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32"))
