# paddle 2.6.2, where: only when the mask is 0-D, x is 0-D and other is a scalar; any dtype
# out has shape [1]; expected [].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array(True, "bool"))
x = paddle.to_tensor(np.array(1.0, "float32"))
out = paddle.where(mask, x, 11.0)
got = out.numpy()
np.testing.assert_(got.shape == (), str(got.shape))
