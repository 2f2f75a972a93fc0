# paddle 3.3.1, setitem: only when an index is out of range, the key has several arrays, an axis of x has at
# least 4 positions, the array has several axes, the array has several elements, the rank is at least [...]
# The process dies in the call, with SIGABRT. The call is invalid (an index is out of range), and must
# raise.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[[1.0]], [[111.0]], [[2.0]], [[111.0]], [[3.0]], [[111.0]], [[4.0]], [[111.0]]], "float32"))
x = x_base[::2]
mask = paddle.to_tensor(np.array([[False], [True], [False], [True]], "bool"))
index = paddle.to_tensor(np.array([0, 1], "int64"))
try:
    x[mask, index] = 11.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
