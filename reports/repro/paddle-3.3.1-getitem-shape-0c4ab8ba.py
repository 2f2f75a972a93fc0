# paddle 3.3.1, getitem: only when an index array follows a `:` and x is empty; any dtype
# out has shape [0, 0]; expected [2, 0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
try:
    out = x[:, index]
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_(got.shape == (2, 0), str(got.shape))
