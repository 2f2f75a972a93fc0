# paddle 3.3.1, getitem: only when the key has a mask, the key has too many indices, the mask has several
# axes and the mask has several elements; any dtype
# Nothing is raised, though the key has too many indices.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[True, False], [True, True]], "bool"))
try:
    out = x[mask, :]
    print(out.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the key has too many indices")
