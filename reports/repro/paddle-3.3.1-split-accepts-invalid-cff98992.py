# paddle 3.3.1, split: only when the sizes do not add up to the axis and x is empty; any dtype
# Nothing is raised, though the sizes do not add up to the axis.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.split(x, [0, 1], 0)
    print([t.numpy() for t in list(out) if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the sizes do not add up to the axis")
