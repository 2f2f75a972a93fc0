# torch 2.16.0+cu132, put_along_axis: only when the derivative is taken in forward mode and reduce is prod;
# any dtype
# tangent of out[0] is 0.0; expected 3.0. 2 of its 2 elements differ.
import numpy as np
import torch

with torch.autograd.forward_ad.dual_level():
    x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
    x_tangent = torch.from_numpy(np.array([3.0, 4.0], "float32"))
    x = torch.autograd.forward_ad.make_dual(x, x_tangent)
    index = torch.from_numpy(np.array([1], "int64"))
    value = torch.from_numpy(np.array([11.0], "float32"))
    out = torch.scatter_reduce(x, 0, index, value, 'prod', include_self=True)
    np.testing.assert_(torch.autograd.forward_ad.unpack_dual(out).tangent is not None, "no derivative")
    got = torch.autograd.forward_ad.unpack_dual(out).tangent.numpy(force=True)
    np.testing.assert_(np.isclose(got.flat[0].item(), [3.0], 0, 1.43e-06, equal_nan=True).any(), str(got.flat[0]))
