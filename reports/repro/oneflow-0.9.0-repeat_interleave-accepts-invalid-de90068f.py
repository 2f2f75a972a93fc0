# oneflow 0.9.0, repeat_interleave: only when a count is negative and repeats is negative; any dtype
# Nothing is raised, though a count is negative.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    out = flow.repeat_interleave(x, -1, 0)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though a count is negative")
