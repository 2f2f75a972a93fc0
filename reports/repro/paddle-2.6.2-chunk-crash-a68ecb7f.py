# paddle 2.6.2, chunk: only when an axis is out of range, chunks is negative and x is 0-D; any dtype
# The process dies in the call, with SIGABRT: vector::reserve. The call is invalid (an axis is out of
# range), and must raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float32"))
try:
    out = paddle.chunk(x, -1, 0)
    print([t.numpy() for t in list(out) if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
