# paddle 3.3.1, setitem: only when a step is zero, x is empty, the key has a slice and the rank is at least
# 2; any dtype
# Nothing is raised, though a step is zero.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
try:
    x[:, ::0] = 1.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a step is zero")
