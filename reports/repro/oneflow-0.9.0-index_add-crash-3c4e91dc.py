# oneflow 0.9.0, index_add: only when the value does not fit the selection, x is empty and the rank is at
# least 2; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (the value does not fit the selection),
# and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([[1.0, 2.0]], "float32"))
try:
    out = flow.index_add(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
