# torch 2.16.0+cu132, index_add: only when an index is negative, x is empty, the rank is at least 2, value
# requires a gradient and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: INDICES element is out of DATA bounds, id=-1
# axis_dim=2
import numpy as np
import torch

x = torch.from_numpy(np.zeros((2, 0), "float32"))
index = torch.from_numpy(np.array([-1], "int64"))
value = torch.from_numpy(np.zeros((1, 0), "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.zeros((2, 0), "float32"))
out = torch.index_add(x, 0, index, value)
out.backward(cotangent)
print([t.numpy(force=True) for t in [value.grad] if t is not None])
