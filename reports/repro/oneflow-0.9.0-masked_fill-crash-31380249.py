# oneflow 0.9.0, masked_fill: only when the rank is at least 9, the mask has several axes, the mask has
# several elements, x is stepped, no derivative is taken and the spelling is x.masked_fill_; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 4))
x = x_base[:, :, :, :, :, :, :, :, ::2]
mask = flow.tensor(np.array([True, False], "bool").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
x.masked_fill_(mask, 11.0)
print(x.detach().numpy())
