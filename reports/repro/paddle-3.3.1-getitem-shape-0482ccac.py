# paddle 3.3.1, getitem: only when a mask follows a `:`, the key has a bool and x is stepped; any dtype
# out has shape [1, 1]; expected [2, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
out = x[:, True]
got = out.numpy()
np.testing.assert_(got.shape == (2, 1), str(got.shape))
