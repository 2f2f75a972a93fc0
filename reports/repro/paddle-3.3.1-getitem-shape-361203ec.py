# paddle 3.3.1, getitem: only when an index array follows a `:` and nothing is selected; any dtype
# out has shape [1, 0]; expected [2, 0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0], [2.0]], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = x[:, index]
got = out.numpy()
np.testing.assert_(got.shape == (2, 0), str(got.shape))
