# torch 2.16.0+cu132, put_along_axis: only when the derivative is taken in forward mode and reduce is prod;
# any dtype
# A valid case raises in the call: RuntimeError: Expected a proper Tensor but got None (or an undefined
# Tensor in C++) for argument #1 'src'
import numpy as np
import torch

with torch.autograd.forward_ad.dual_level():
    x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
    x_tangent = torch.from_numpy(np.array([3.0, 4.0], "float32"))
    x = torch.autograd.forward_ad.make_dual(x, x_tangent)
    index = torch.from_numpy(np.array([1], "int64"))
    value = torch.from_numpy(np.array([11.0], "float32"))
    x.scatter_reduce_(0, index, value, 'prod', include_self=True)
    print(x.numpy(force=True))
