# paddle 2.6.2, gather_nd: only when the index has no coordinates; any dtype
# out[0] holds 1.5365222e+16, which is no element of any input; expected x[0]. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
try:
    out = paddle.gather_nd(x, index)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
