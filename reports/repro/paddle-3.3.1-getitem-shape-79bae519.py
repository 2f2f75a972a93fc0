# paddle 3.3.1, getitem: only when the key has several arrays, the array has several axes, the array has
# several elements and the rank is at least 4; any dtype
# out has shape [5, 2, 2]; expected [5].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[[True, False], [True, True]], [[False, False], [True, True]]], "bool"))
mask2 = paddle.to_tensor(np.array([False, True], "bool"))
out = x[mask, mask2]
got = out.numpy()
np.testing.assert_(got.shape == (5,), str(got.shape))
