# paddle 2.6.2, gather: only when an axis is negative, an axis is out of range, an axis is not the first,
# the rank is at least 2, the dtype is int32, bfloat16 or uint8 and the index dtype is not int64
# Nothing is raised, though an axis is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1, 2], [3, 4]], "int32"))
index = paddle.to_tensor(np.array([1], "int32"))
try:
    out = paddle.gather(x, index, -3)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
