# oneflow 0.9.0, slice_scatter: only when the rank is at least 9; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
value = flow.tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
flow.slice_update(x, value, [(0, 1, 1)])
print(x.detach().numpy())
