# paddle 2.6.2, index_select: only when an index is out of range, the index has several elements and index
# is stepped; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index_base = paddle.to_tensor(np.array([1, 0, 2, 0], "int64"))
index = index_base[::2]
try:
    out = paddle.index_select(x, index, 0)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
