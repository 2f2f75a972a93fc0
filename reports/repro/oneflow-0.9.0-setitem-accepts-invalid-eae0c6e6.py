# oneflow 0.9.0, setitem: only when the indices do not broadcast, the key has several masks, x is empty, the
# mask has several axes, the mask has several elements and the rank is at least 3; any dtype
# Nothing is raised, though the indices do not broadcast.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 2, 0), "float32"))
mask = flow.tensor(np.array([[True, False], [True, True]], "bool"))
mask2 = flow.tensor(np.zeros((0,), "bool"))
try:
    x[mask, mask2] = 1.0
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the indices do not broadcast")
