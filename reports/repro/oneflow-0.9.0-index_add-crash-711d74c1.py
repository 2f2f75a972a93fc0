# oneflow 0.9.0, index_add: only when the index is 0-D, the index is not 1-D, the selection is 0-D and value
# is 0-D; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array(1, "int64"))
value = flow.tensor(np.array(11.0, "float32"))
try:
    out = flow.index_add(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
