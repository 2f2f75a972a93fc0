# oneflow 0.9.0, narrow: only when start is negative, the length is out of range and length is more than 1;
# any dtype
# Nothing is raised, though the length is out of range.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = flow.narrow(x, 0, -2, 3)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the length is out of range")
