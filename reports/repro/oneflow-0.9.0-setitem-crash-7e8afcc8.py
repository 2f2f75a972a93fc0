# oneflow 0.9.0, setitem: only when arrays are separated in the key, the rank is at least 9 and the
# derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT: slice_kernel.cpp:169] Check failed: ndim <=
# kSliceMaxDims (9 vs. 8) .
import numpy as np
import oneflow as flow

x_leaf = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 4))
x_leaf.requires_grad_()
x_base = x_leaf.clone()
x = x_base[:, :, :, :, :, :, :, :, ::2]
index = flow.tensor(np.array([0], "int64"))
index2 = flow.tensor(np.array([1], "int64"))
cotangent = flow.tensor(np.array([3.0, 4.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
x[index, :, :, :, :, :, :, :, index2] = 11.0
x.backward(cotangent)
print([t.detach().numpy() for t in [(None if x_leaf.grad is None else x_leaf.grad[:, :, :, :, :, :, :, :, ::2])] if t is not None])
