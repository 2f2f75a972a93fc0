# oneflow 0.9.0, put_along_axis: only when the value does not fit the selection and the spelling is
# flow.scatter or x.scatter_; any dtype
# The process dies in the call, with SIGSEGV. The call is invalid (the value does not fit the selection),
# and must raise.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.zeros((0,), "float32"))
try:
    out = flow.scatter(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
