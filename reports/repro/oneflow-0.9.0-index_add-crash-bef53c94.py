# oneflow 0.9.0, index_add: only when an index is out of range, the index is 0-D, x is empty and value is
# 0-D; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0. The call is invalid (an index is out of range), and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
index = flow.tensor(np.array(0, "int64"))
value = flow.tensor(np.array(1.0, "float32"))
try:
    out = flow.index_add(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
