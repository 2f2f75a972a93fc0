# paddle 3.3.1, split: only when a size is negative and x is empty; any dtype
# Nothing is raised, though a size is negative.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.split(x, [2, -2], 0)
    print([t.numpy() for t in list(out) if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a size is negative")
