# paddle 3.3.1, setitem: only when the key has an index array and x is stepped; any dtype
# x[1] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = paddle.to_tensor(np.array([1], "int64"))
x[index] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32"))
