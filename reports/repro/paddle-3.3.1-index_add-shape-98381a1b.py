# paddle 3.3.1, index_add: only when nothing is selected, the index dtype is int16, int8 or uint8 and the
# spelling is paddle.index_add or x.index_add; any dtype
# out has shape [2, 0]; expected [2].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int16"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.index_add(x, index, 0, value)
got = out.numpy()
np.testing.assert_(got.shape == (2,), str(got.shape))
