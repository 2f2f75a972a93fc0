# oneflow 0.9.0, slice: only when the rank is at least 9; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = flow.slice(x, [(0, 1, 1), (None, None, None), (None, None, None), (None, None, None), (None, None, None), (None, None, None), (None, None, None), (None, None, None), (None, None, None)])
print(out.detach().numpy())
