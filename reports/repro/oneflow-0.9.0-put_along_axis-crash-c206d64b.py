# oneflow 0.9.0, put_along_axis: only when the index is larger than x on another axis, the index has several
# axes, the index has several elements, x is transposed or stepped, reduce is assign and the spelling [...]
# The process dies in the call, with SIGABRT. The call is invalid (the index is larger than x on another
# axis), and must raise.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.permute([1, 0])
index = flow.tensor(np.array([[1, 0, 1, 0]], "int64"))
try:
    x.scatter_(0, index, 11.0)
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the index is larger than x on another axis")
