# oneflow 0.9.0, index_add: only when an axis is negative and the value does not fit the selection; any
# dtype
# The process dies in the call, with SIGABRT: shape.cpp:29] Check failed: index >= 0 (-1 vs. 0) . The call
# is invalid (the value does not fit the selection), and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.zeros((0,), "float32"))
try:
    out = flow.index_add(x, -1, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
