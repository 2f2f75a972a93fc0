# paddle 2.6.2, getitem: only when a mask follows a `:`, the key has a bool, the key has an Ellipsis and the
# bool is a tensor; any dtype
# out has shape [1, 2]; expected [2, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
out = x[..., mask]
got = out.numpy()
np.testing.assert_(got.shape == (2, 1), str(got.shape))
