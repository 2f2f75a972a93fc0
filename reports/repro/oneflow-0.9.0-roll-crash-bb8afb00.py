# oneflow 0.9.0, roll: only when an axis is out of range and x is empty; any dtype
# The process dies in the call, with SIGFPE. The call is invalid (an axis is out of range), and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
try:
    out = flow.roll(x, 1, 1)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
