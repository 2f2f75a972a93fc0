# oneflow 0.9.0, setitem: only when the rank is at least 9; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
x[:] = 11.0
print(x.detach().numpy())
