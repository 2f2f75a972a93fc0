# oneflow 0.9.0, split: only when an axis is out of range and x is 0-D; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0. The call is invalid (an axis is out of range), and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
try:
    out = flow.split(x, [1, 0], 0)
    print([t.detach().numpy() for t in list(out) if t is not None])
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
