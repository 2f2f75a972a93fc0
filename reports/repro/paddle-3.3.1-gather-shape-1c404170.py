# paddle 3.3.1, gather: only when an axis is not the first, the rank is at least 2 and the index dtype is
# int16, int8 or uint8; any dtype
# out has shape [2, 1, 0]; expected [2, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int16"))
out = paddle.gather(x, index, 1)
got = out.numpy()
np.testing.assert_(got.shape == (2, 1), str(got.shape))
