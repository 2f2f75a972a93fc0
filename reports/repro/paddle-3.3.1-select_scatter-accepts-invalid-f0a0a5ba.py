# paddle 3.3.1, select_scatter: only when an integer index is out of range, the rank is at least 2 and x has
# an axis of size 1; any dtype
# Nothing is raised, though an integer index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0]], "float32"))
value = paddle.to_tensor(np.array([11.0], "float32"))
try:
    out = paddle.select_scatter(x, value, 0, 1)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an integer index is out of range")
