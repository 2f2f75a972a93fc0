# paddle 2.6.2, getitem: only when a step is negative and a stop is before the beginning; any dtype
# out has shape [1]; expected [2].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[:-3:-1]
got = out.numpy()
np.testing.assert_(got.shape == (2,), str(got.shape))
