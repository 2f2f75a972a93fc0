# paddle 3.3.1, getitem: only when an index is out of range, the key has several arrays, x is empty, the
# array has several elements, the key has several Nones, the mask is all true and the rank is at least [...]
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
index = paddle.to_tensor(np.array([0, 0], "int64"))
mask = paddle.to_tensor(np.array([True, True], "bool"))
try:
    out = x[None, None, index, mask]
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
