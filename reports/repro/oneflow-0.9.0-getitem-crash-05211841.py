# oneflow 0.9.0, getitem: only when a step skips elements, the rank is at least 9 and the derivative is
# taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT: slice_kernel.cpp:169] Check failed: ndim <=
# kSliceMaxDims (9 vs. 8) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 2, 1))
x.requires_grad_()
cotangent = flow.tensor(np.array([3.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = x[:, :, :, :, :, :, :, ::2]
out.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
