# paddle 3.3.1, masked_scatter: only when the value has too few elements; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (the value has too few elements), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.masked_scatter(x, mask, value)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value has too few elements")
