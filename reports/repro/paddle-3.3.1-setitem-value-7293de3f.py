# paddle 3.3.1, setitem: only when the key has several arrays, the value is a view of x, the array has
# several elements, the mask is all true, the rank is at least 2 and the array is a mask and of [...]
# x[1,0] holds x[0,0]; expected x[0,1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([True, True], "bool"))
index = paddle.to_tensor(np.array([1, 0], "int64"))
x[mask, index] = x[0, :]
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[1.0, 1.0], [2.0, 4.0]], "float32"))
