# paddle 3.3.1, getitem: only when the key has None and the key has an index array; any dtype
# out has shape [1, 2]; expected [1, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
out = x[None, index]
got = out.numpy()
np.testing.assert_(got.shape == (1, 1), str(got.shape))
