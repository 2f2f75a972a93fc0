# paddle 3.3.1, getitem: only when a mask follows a `:`, the mask has several elements and x is transposed
# or stepped; any dtype
# out has shape [1, 2]; expected [2, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.transpose([1, 0])
mask = paddle.to_tensor(np.array([True, False], "bool"))
out = x[:, mask]
got = out.numpy()
np.testing.assert_(got.shape == (2, 1), str(got.shape))
