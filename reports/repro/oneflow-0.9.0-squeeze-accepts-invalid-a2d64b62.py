# oneflow 0.9.0, squeeze: only when an axis is repeated; any dtype
# Nothing is raised, though an axis is repeated.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = flow.squeeze(x, [0, 0])
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is repeated")
