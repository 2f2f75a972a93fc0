# paddle 2.6.2, getitem: only when the key has several arrays, the array has several axes, the rank is at
# least 4 and x has an axis of size 1; any dtype
# out has shape [1, 1, 1]; expected [1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[[True]]], "bool"))
index = paddle.to_tensor(np.array([0], "int64"))
out = x[mask, index]
got = out.numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
