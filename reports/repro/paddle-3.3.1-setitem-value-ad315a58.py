# paddle 3.3.1, setitem: only when a mask follows a `:`, the mask has several elements, x is not stepped and
# the value is a scalar; any dtype
# The call overwrote x[0,1], which it does not select, with value. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
x[:, mask] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[11.0, 2.0], [11.0, 4.0]], "float32"))
