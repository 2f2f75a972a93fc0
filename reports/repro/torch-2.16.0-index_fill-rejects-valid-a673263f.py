# torch 2.16.0+cu132, index_fill: only when an index is negative, an axis is not the first, the rank is at
# least 2, value is 0-D, x has an axis of size 1, value requires a gradient, the derivative is taken [...]
# A valid case raises in the backward pass: RuntimeError: INDICES element is out of DATA bounds, id=-1
# axis_dim=1
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0]], "float32"))
index = torch.from_numpy(np.array([-1], "int64"))
value = torch.from_numpy(np.array(11.0, "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.array([[3.0]], "float32"))
out = torch.index_fill(x, 1, index, value)
out.backward(cotangent)
print([t.numpy(force=True) for t in [value.grad] if t is not None])
