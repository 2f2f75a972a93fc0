# paddle 2.6.2, getitem: only when a bound needs more than 31 bits, a start is past the end, nothing is
# selected and the key has a slice; any dtype
# out has shape [2]; expected [0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[2147483648:]
got = out.numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
