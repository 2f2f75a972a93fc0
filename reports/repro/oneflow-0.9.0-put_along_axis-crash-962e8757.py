# oneflow 0.9.0, put_along_axis: only when an index is out of range and the spelling is flow.scatter or
# x.scatter_; any dtype
# The process dies in the call, with SIGABRT: dim_scatter_kernel_util.h:181] UNIMPLEMENTEDThe index element
# 2 is out of bounds for dimension 0 with size 2.. The call is invalid (an index is out of range), and [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([2], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
try:
    out = flow.scatter(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
