# oneflow 0.9.0, getitem: only when the indices do not broadcast, the key has a bool, the key has several
# masks, an axis of x has at least 3 positions and the mask has several elements; any dtype
# Nothing is raised, though the indices do not broadcast.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0], "float32"))
mask2 = flow.tensor(np.array([True, False, True], "bool"))
try:
    out = x[False, mask2]
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the indices do not broadcast")
