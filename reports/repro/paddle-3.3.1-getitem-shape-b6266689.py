# paddle 3.3.1, getitem: only when a step needs more than 31 bits and an axis of x has at least 4 positions;
# any dtype
# out has shape [0]; expected [1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
out = x[::9223372036854775807]
got = out.numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
