# torch 2.16.0+cu132, index_fill: only when an index is negative, value is 0-D, value requires a gradient,
# the derivative is taken in reverse mode and the value is a tensor; any dtype
# A valid case raises in the backward pass: IndexError: index out of range in self
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
index = torch.from_numpy(np.array([-1], "int64"))
value = torch.from_numpy(np.array(11.0, "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.array([3.0, 4.0], "float32"))
out = torch.index_fill(x, 0, index, value)
out.backward(cotangent)
print([t.numpy(force=True) for t in [value.grad] if t is not None])
