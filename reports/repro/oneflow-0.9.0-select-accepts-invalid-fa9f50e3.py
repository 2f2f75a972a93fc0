# oneflow 0.9.0, select: only when an integer index is out of range, an integer needs more than 31 bits and
# position is more than 1; any dtype
# Nothing is raised, though an integer index is out of range.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = flow.select(x, 0, 4294967296)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an integer index is out of range")
