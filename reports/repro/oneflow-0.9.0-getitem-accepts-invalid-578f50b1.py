# oneflow 0.9.0, getitem: only when the key has two Ellipses; any dtype
# Nothing is raised, though the key has two Ellipses.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = x[..., ...]
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the key has two Ellipses")
