# paddle 3.3.1, strided_slice: only when bounds are tensors, there are several axes, an axis is not the
# first, the rank is at least 2 and ends is stepped; any dtype
# out has shape [2, 0]; expected [2, 2].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
ends_base = paddle.to_tensor(np.array([2, 0, 2, 0], "int64"))
ends = ends_base[::2]
out = paddle.strided_slice(x, [0, 1], [0, 0], ends, [1, 1])
got = out.numpy()
np.testing.assert_(got.shape == (2, 2), str(got.shape))
