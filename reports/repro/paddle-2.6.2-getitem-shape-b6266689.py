# paddle 2.6.2, getitem: only when a step needs more than 31 bits; any dtype
# out has shape [2]; expected [1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[::4294967297]
got = out.numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
