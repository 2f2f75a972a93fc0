# oneflow 0.9.0, setitem: only when the key has an integer, the rank is at least 6 and the key has several
# Nones; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1))
x[None, None, 0, :, :, 0, None, 0] = 11.0
print(x.detach().numpy())
