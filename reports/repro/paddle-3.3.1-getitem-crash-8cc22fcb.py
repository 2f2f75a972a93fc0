# paddle 3.3.1, getitem: only when a step is negative, a mask follows a `:`, the key has too many indices,
# the mask has several axes, the mask has several elements and the rank is at least 3; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (the key has too many indices), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
try:
    out = x[::-1, mask, :]
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the key has too many indices")
