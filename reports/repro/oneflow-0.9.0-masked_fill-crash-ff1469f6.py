# oneflow 0.9.0, masked_fill: only when the rank is at least 9, the mask has several axes, x is offset, the
# derivative is taken in reverse mode and the spelling is x.masked_fill_; any dtype
# The process dies in the backward pass, with SIGABRT: slice_kernel.cpp:169] Check failed: ndim <=
# kSliceMaxDims (9 vs. 8) .
import numpy as np
import oneflow as flow

x_leaf = flow.tensor(np.array([111.0, 1.0], "float32").reshape(2, 1, 1, 1, 1, 1, 1, 1, 1))
x_leaf.requires_grad_()
x_base = x_leaf.clone()
x = x_base[1:]
mask = flow.tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
cotangent = flow.tensor(np.array([3.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
x.masked_fill_(mask, 11.0)
x.backward(cotangent)
print([t.detach().numpy() for t in [(None if x_leaf.grad is None else x_leaf.grad[1:])] if t is not None])
