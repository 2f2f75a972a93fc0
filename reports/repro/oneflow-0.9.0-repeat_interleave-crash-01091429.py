# oneflow 0.9.0, repeat_interleave: only when a count is negative, repeats is negative and x is 0-D; any
# dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0. The call is invalid (a count is negative), and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
try:
    out = flow.repeat_interleave(x, -1, 0)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a count is negative")
