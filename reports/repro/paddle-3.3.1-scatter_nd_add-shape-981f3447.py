# paddle 3.3.1, scatter_nd_add: only when nothing is selected, the index has several axes and x has an axis
# of size 1; any dtype
# out has shape [0]; expected [1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
index = paddle.to_tensor(np.zeros((0, 1), "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.scatter_nd_add(x, index, value)
got = out.numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
