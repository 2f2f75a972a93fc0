# paddle 2.6.2, getitem: only when the key has an integer, the key has several Nones and the rank is at
# least 2; any dtype
# out has shape [1, 1, 2]; expected [1, 2, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
out = x[None, :, None, 0]
got = out.numpy()
np.testing.assert_(got.shape == (1, 2, 1), str(got.shape))
