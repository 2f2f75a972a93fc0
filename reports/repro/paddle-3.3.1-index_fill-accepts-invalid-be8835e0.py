# paddle 3.3.1, index_fill: only when an index is out of range and the value is a scalar; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([2], "int64"))
try:
    out = paddle.index_fill(x, index, 0, 11.0)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
