# paddle 3.3.1, scatter_nd_add: only when the index has more coordinates than there are axes, x is empty and
# the index has several axes; any dtype
# Nothing is raised, though the index has more coordinates than there are axes.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
index = paddle.to_tensor(np.zeros((0, 2), "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.scatter_nd_add(x, index, value)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the index has more coordinates than there are axes")
