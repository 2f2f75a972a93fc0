# paddle 2.6.2, index_put: only when an index is out of range, the key has several arrays, the array has
# several axes, the array has several elements and the rank is at least 4; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], [[[9.0, 10.0], [11.0, 12.0]], [[13.0, 14.0], [15.0, 16.0]]]], "float32"))
mask = paddle.to_tensor(np.array([[[False, False], [False, False]], [[False, False], [True, False]]], "bool"))
index = paddle.to_tensor(np.array([2], "int64"))
value = paddle.to_tensor(np.array([21.0], "float32"))
try:
    out = paddle.index_put(x, (mask, index), value, False)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
