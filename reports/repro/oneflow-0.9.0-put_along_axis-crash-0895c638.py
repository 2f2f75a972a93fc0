# oneflow 0.9.0, put_along_axis: only when an axis of a 0-D tensor is named, the spelling is flow.scatter or
# x.scatter_ and the value is a scalar; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
index = flow.tensor(np.array(0, "int64"))
try:
    out = flow.scatter(x, 0, index, 11.0)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
