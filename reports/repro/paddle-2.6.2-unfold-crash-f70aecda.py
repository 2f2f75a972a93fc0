# paddle 2.6.2, unfold: only when an axis is out of range, the rank is at least 5, an axis is not the first
# and size is more than 1; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (an axis is out of range), and must raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 2, 1))
try:
    out = paddle.unfold(x, 9, 2, 1)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
