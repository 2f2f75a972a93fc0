# paddle 3.3.1, setitem: only when a mask follows a `:`, an axis of x has at least 3 positions, the mask has
# several elements and x is stepped; any dtype
# x[1,0] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 111.0, 2.0, 111.0], [3.0, 111.0, 4.0, 111.0], [5.0, 111.0, 6.0, 111.0]], "float64"))
x = x_base[:, ::2]
mask = paddle.to_tensor(np.array([True, False], "bool"))
x[:, mask] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[11.0, 2.0], [11.0, 4.0], [11.0, 6.0]], "float64"))
