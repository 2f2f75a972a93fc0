# oneflow 0.9.0, unfold: only when an integer needs more than 31 bits, the window does not fit the axis and
# size is more than 1; any dtype
# Nothing is raised, though the window does not fit the axis.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = x.unfold(0, 4294967297, 1)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the window does not fit the axis")
