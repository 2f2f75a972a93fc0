# paddle 3.3.1, scatter_nd_add: only when the index has no coordinates and the index has several axes; any
# dtype
# out has shape [1, 2]; expected [2].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((1, 0), "int64"))
value = paddle.to_tensor(np.array([[11.0, 12.0]], "float32"))
try:
    out = paddle.scatter_nd_add(x, index, value)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_(got.shape == (2,), str(got.shape))
