# paddle 3.3.1, getitem: only when an index is out of range, the key has an index array and x is empty; any
# dtype
# The process dies in the call, with SIGSEGV. The call is invalid (an index is out of range), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
index = paddle.to_tensor(np.array([0], "int64"))
try:
    out = x[index]
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
