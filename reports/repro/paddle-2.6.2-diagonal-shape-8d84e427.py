# paddle 2.6.2, diagonal: only when an integer needs more than 31 bits, nothing is selected, the offset does
# not fit 32 bits, offset is more than 1 and the rank is at least 2; any dtype
# out has shape [1]; expected [0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
try:
    out = paddle.diagonal(x, 4294967297, 0, 1)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
