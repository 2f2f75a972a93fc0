# paddle 2.6.2, strided_slice: only when a step is negative and x is empty; any dtype
# out has shape [1]; expected [0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.strided_slice(x, [0], [0], [0], [-1])
got = out.numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
