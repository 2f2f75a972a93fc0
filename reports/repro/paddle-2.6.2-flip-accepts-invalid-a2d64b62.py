# paddle 2.6.2, flip: only when an axis is repeated, an axis is not the first and the rank is at least 2;
# any dtype
# Nothing is raised, though an axis is repeated.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
try:
    out = paddle.flip(x, [0, 1, 0])
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is repeated")
