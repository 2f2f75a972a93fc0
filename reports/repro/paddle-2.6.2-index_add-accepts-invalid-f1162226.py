# paddle 2.6.2, index_add: only when the value does not fit the selection; any dtype
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
try:
    out = paddle.index_add(x, index, 0, value)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
