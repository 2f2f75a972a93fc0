# paddle 2.6.2, getitem: only when a step is negative, nothing is selected and a stop is negative; any dtype
# out has shape [2]; expected [0].
import numpy as np
import paddle
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
out = x[:-1:-1]
got = out.numpy()
assert got.shape == (0,), got.shape
