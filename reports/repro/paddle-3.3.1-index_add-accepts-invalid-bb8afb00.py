# paddle 3.3.1, index_add: only when an axis is out of range and x is empty; any dtype
# Nothing is raised, though an axis is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.index_add(x, index, 1, value)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
