# paddle 2.6.2, index_put: only when an index is out of range, the integer is a 0-D tensor, the key has a
# mask, x is empty and the rank is at least 2; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (an index is out of range), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 1), "float32"))
index = paddle.to_tensor(np.array(0, "int64"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array([1.0], "float32"))
try:
    out = paddle.index_put(x, (index, mask), value, False)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
