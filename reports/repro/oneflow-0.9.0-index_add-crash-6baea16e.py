# oneflow 0.9.0, index_add: only when an axis of a 0-D tensor is named and the value has one element; any
# dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
index = flow.tensor(np.array([0], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
try:
    out = flow.index_add(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
