# paddle 2.6.2, gather: only when an axis is negative, nothing is selected and the index dtype is int64 or
# int32; any dtype
# out has shape [0, 2]; expected [0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = paddle.gather(x, index, -1)
got = out.numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
