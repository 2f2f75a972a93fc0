# torch 2.16.0+cu132, index_add: only when an index is out of range, but nothing is selected, x is empty,
# the rank is at least 2, value requires a gradient and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: INDICES element is out of DATA bounds, id=2
# axis_dim=2
import numpy as np
import torch

x = torch.from_numpy(np.zeros((2, 0), "float32"))
index = torch.from_numpy(np.array([2], "int64"))
value = torch.from_numpy(np.zeros((1, 0), "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.zeros((2, 0), "float32"))
try:
    out = torch.index_add(x, 0, index, value)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
print([t.numpy(force=True) for t in [value.grad] if t is not None])
