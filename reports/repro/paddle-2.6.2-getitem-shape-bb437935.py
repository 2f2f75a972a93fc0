# paddle 2.6.2, getitem: only when the key has a bool, the key has several masks, the mask has several axes
# and the mask has several elements; any dtype
# out has shape [3, 2]; expected [3].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
out = x[mask, True]
got = out.numpy()
np.testing.assert_(got.shape == (3,), str(got.shape))
