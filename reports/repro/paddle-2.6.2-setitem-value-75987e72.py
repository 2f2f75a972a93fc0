# paddle 2.6.2, setitem: only when the key has a mask, the mask has several axes, the mask has several
# elements and the value is a tensor; any dtype
# x[0,1] holds value[1]; expected value[0]. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[False, True], [True, False]], "bool"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
x[mask] = value
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[1.0, 11.0], [12.0, 4.0]], "float32"))
