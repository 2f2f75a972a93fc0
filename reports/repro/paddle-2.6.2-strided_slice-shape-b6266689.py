# paddle 2.6.2, strided_slice: only when a step needs more than 31 bits; any dtype
# out has shape [0]; expected [1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = paddle.strided_slice(x, [0], [0], [2], [9223372036854775807])
got = out.numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
