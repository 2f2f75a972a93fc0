# oneflow 0.9.0, take_along_axis: only when an index is out of range; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([2], "int64"))
try:
    out = flow.gather(x, 0, index)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
