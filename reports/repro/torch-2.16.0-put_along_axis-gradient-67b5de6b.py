# torch 2.16.0+cu132, put_along_axis: only when the index has several axes, the index has several elements,
# value requires a gradient, include_self is False, value holds zeros or ties, the derivative is taken [...]
# value.grad[0,1] is 2.0; expected 4.0.
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = torch.from_numpy(np.array([[1, 0]], "int64"))
value = torch.from_numpy(np.array([[0.0, 2.0]], "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
out = torch.scatter_reduce(x, 0, index, value, 'amax', include_self=False)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy(force=True)
np.testing.assert_(np.isclose(got.flat[1].item(), [4.0], 0, 1.43e-06, equal_nan=True).any(), str(got.flat[1]))
