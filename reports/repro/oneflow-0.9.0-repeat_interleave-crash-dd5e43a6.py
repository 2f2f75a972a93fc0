# oneflow 0.9.0, repeat_interleave: only when the counts do not match the axis, x is 0-D and the repeats has
# several elements; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0. The call is invalid (the counts do not match the axis), and [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
repeats = flow.tensor(np.array([2, 1, 3], "int64"))
try:
    out = flow.repeat_interleave(x, repeats, 0)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the counts do not match the axis")
