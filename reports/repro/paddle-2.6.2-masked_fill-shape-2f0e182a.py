# paddle 2.6.2, masked_fill: only when mask is broadcast, the mask is 0-D, the value is not 0-D, x is 0-D, x
# is broadcast, the mask has lower rank, the value has one element and the spelling is [...]
# out has shape [1]; expected [].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float32"))
mask = paddle.to_tensor(np.array(True, "bool"))
value = paddle.to_tensor(np.array([11.0], "float32"))
try:
    out = paddle.masked_fill(x, mask, value)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_(got.shape == (), str(got.shape))
