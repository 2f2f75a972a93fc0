# paddle 2.6.2, setitem: only when the indices do not broadcast, the key has a bool, the key has several
# masks, the mask has several elements and the mask is all true; any dtype
# Nothing is raised, though the indices do not broadcast.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask2 = paddle.to_tensor(np.array([True, True], "bool"))
try:
    x[False, mask2] = 11.0
    print(x.numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the indices do not broadcast")
