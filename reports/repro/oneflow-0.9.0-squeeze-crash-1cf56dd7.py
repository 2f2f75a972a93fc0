# oneflow 0.9.0, squeeze: only when an axis of a 0-D tensor is named and the selection is 0-D; any dtype
# The process dies in the call, with SIGABRT: shape.cpp:30] Check failed: index < tp()->NumAxes() (0 vs. 0)
# Shape: () visit index: 0 > num_axes: 0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
try:
    out = flow.squeeze(x, 0)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
