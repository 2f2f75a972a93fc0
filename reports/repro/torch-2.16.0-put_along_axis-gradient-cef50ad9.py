# torch 2.16.0+cu132, put_along_axis: only when the dtype is complex64 or complex128, include_self is True,
# the derivative is taken in reverse mode and reduce is prod
# x.grad[1] is (-16.000002-103j); expected (104-7j).
import numpy as np
import torch

x = torch.from_numpy(np.array([complex(1.0, -2.0), complex(2.0, -3.0)], "complex64"))
x.requires_grad_()
index = torch.from_numpy(np.array([1], "int64"))
value = torch.from_numpy(np.array([complex(11.0, -12.0)], "complex64"))
y = x.clone()
cotangent = torch.from_numpy(np.array([complex(3.0, -4.0), complex(4.0, -5.0)], "complex64"))
y.scatter_reduce_(0, index, value, 'prod', include_self=True)
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy(force=True)
np.testing.assert_(np.isclose(got.flat[1].item(), [complex(104.0, -7.000000000000007)], 0, 7.49e-05, equal_nan=True).any(), str(got.flat[1]))
