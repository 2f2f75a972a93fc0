# paddle 3.3.1, index_put: only when a mask does not match the axes that it indexes and the key has a mask;
# any dtype
# Nothing is raised, though a mask does not match the axes that it indexes.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array([11.0], "float32"))
try:
    out = paddle.index_put(x, (mask,), value, False)
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a mask does not match the axes that it indexes")
