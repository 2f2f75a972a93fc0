# paddle 2.6.2, index_fill: only when an axis is not the first, the rank is at least 2, no derivative is
# taken and the spelling is x.index_fill_; any dtype
# x[0,1] was not written; expected value. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x.index_fill_(index, 1, 11.0)
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[1.0, 11.0], [3.0, 11.0]], "float32"))
