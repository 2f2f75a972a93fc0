# paddle 2.6.2, put_along_axis: only when an index is negative, an index is out of range and the index has
# several axes; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([[-3]], "int64"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
try:
    out = paddle.put_along_axis(x, index, value, 0, 'assign', include_self=True, broadcast=False)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
