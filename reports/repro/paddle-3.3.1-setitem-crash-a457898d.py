# paddle 3.3.1, setitem: only when an index is out of range, an integer needs more than 31 bits and the key
# has an index array; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (an index is out of range), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([2147483648], "int64"))
try:
    x[index] = 11.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
