# paddle 2.6.2, chunk: only when the number of chunks is not positive and x is empty; any dtype
# Nothing is raised, though the number of chunks is not positive.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.chunk(x, 0, 0)
    print([t.numpy() for t in list(out) if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the number of chunks is not positive")
