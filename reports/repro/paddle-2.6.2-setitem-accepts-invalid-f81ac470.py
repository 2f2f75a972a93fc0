# paddle 2.6.2, setitem: only when an index is out of range, the key has several arrays, the array has
# several axes, the rank is at least 3 and x has an axis of size 1; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0]]], "float32"))
mask = paddle.to_tensor(np.array([[True]], "bool"))
index = paddle.to_tensor(np.array([1], "int64"))
try:
    x[mask, index] = 11.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
