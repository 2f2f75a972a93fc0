# paddle 2.6.2, gather: only when an axis is negative; any dtype
# out[0] holds 0.0, which is no element of any input; expected x[1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int16"))
out = paddle.gather(x, index, -1)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([2.0], "float32"))
