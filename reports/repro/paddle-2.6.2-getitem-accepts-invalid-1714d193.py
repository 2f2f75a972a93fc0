# paddle 2.6.2, getitem: only when an index is out of range, the key has several arrays, x is empty, the
# array has several elements, the mask is all true, the rank is at least 2 and the index dtype is [...]
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
index = paddle.to_tensor(np.array([0, 0], "int64"))
mask = paddle.to_tensor(np.array([True, True], "bool"))
try:
    out = x[index, mask]
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
