# paddle 3.3.1, setitem: only when the value does not fit the selection and x has an axis of size 1; any
# dtype
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    x[:] = value
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
