# oneflow 0.9.0, index_add: only when the rank is at least 9, x is transposed or stepped, no derivative is
# taken and the spelling is x.index_add_; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:89] Check failed: ndim <= kSliceMaxDims (9
# vs. 8) .
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 3.0, 2.0, 4.0], "float32").reshape(2, 1, 1, 1, 1, 1, 1, 1, 2))
x = x_base.permute([8, 7, 6, 5, 4, 3, 2, 1, 0])
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
x.index_add_(0, index, value)
print(x.detach().numpy())
