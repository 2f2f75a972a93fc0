# oneflow 0.9.0, take_along_axis: only when an index is out of range; any dtype
# The process dies in the call, with SIGABRT: dim_gather_kernel_util.h:61] Check failed: x <= dim_length (3
# vs. 2) RuntimeError: index 3 is out of bounds for dimension 0 with size 2. The call is invalid (an [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([3], "int64"))
try:
    out = flow.gather(x, 0, index)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
