# oneflow 0.9.0, setitem: only when the indices do not broadcast, the key has a bool, the key has several
# masks, the mask has several elements and the mask is all true; any dtype
# Nothing is raised, though the indices do not broadcast.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
mask2 = flow.tensor(np.array([True, True], "bool"))
try:
    x[False, mask2] = 11.0
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the indices do not broadcast")
