# paddle 2.6.2, slice: only when an axis is out of range; any dtype
# Nothing is raised, though an axis is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
try:
    out = paddle.slice(x, [1], [0], [2])
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
