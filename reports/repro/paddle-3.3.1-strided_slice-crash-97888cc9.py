# paddle 3.3.1, strided_slice: only when a step is negative, a step needs more than 31 bits, an axis is
# sliced twice and there are several axes; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (an axis is sliced twice), and must raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
try:
    out = paddle.strided_slice(x, [0, 0], [1, 1], [0, 0], [-4294967297, -4294967297])
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
