# oneflow 0.9.0, put_along_axis: only when the index and x differ in rank, the index has several axes, x is
# stepped and the spelling is x.scatter_; any dtype
# The process dies in the call, with SIGABRT. The call is invalid (the index and x differ in rank), and must
# raise.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = flow.tensor(np.array([[1]], "int64"))
value = flow.tensor(np.array([[11.0]], "float32"))
try:
    x.scatter_(0, index, value)
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the index and x differ in rank")
