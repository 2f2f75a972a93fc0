# paddle 3.3.1, squeeze: only when an axis is out of range, there are several axes and x is 0-D; any dtype
# Nothing is raised, though an axis is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array(1.0, "float32"))
try:
    out = paddle.squeeze(x, [0, 0])
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
