# paddle 2.6.2, squeeze: only when no axis is given, the rank is at least 2, x has an axis of size 1, x is
# stepped, no derivative is taken and the spelling is x.squeeze_; any dtype
# x[1] holds 111.0, which is no element of any input; expected x[1,0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0], [111.0], [2.0], [111.0]], "float32"))
x = x_base[::2]
x.squeeze_(None)
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
