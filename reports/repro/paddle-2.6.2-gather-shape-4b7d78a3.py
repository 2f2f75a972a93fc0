# paddle 2.6.2, gather: only when an axis is negative, the rank is at least 3 and x has an axis of size 1;
# any dtype
# out has shape [1, 0, 0, 1, 1, 1]; expected [1, 1, 1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1]]], "int32"))
index = paddle.to_tensor(np.array([0], "int32"))
out = paddle.gather(x, index, -3)
got = out.numpy()
np.testing.assert_(got.shape == (1, 1, 1), str(got.shape))
