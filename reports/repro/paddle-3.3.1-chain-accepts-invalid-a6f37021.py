# paddle 3.3.1, chain: only when a step copies after one that gives a view, a step writes after one that
# copies, a step writes after one that gives a view, an index array follows a `:`, the key has an [...]
# Nothing is raised, though an index is out of range.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[[1.0]]]], "float32"))
mask = paddle.to_tensor(np.zeros((0,), "bool"))
index = paddle.to_tensor(np.array([0], "int64"))
value = paddle.to_tensor(np.zeros((0, 1), "float32"))
try:
    step1 = x[:, :, 0, :0]
    step2 = step1[0, :, mask]
    step2[:, index] = value
    print([t.numpy() for t in [step2, x] if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
