# torch 2.16.0+cu132, index_put: only when the key has a mask, the value has more axes than the selection,
# the value has surplus leading axes of size 1, the value has one element, accumulate is False, value [...]
# A valid case raises in the backward pass: RuntimeError: Function IndexPutBackward0 returned an invalid
# gradient at index 1 - got [1] but expected shape compatible with [1, 1]
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0], "float32"))
mask = torch.from_numpy(np.array([True], "bool"))
value = torch.from_numpy(np.array([[11.0]], "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.array([3.0], "float32"))
try:
    out = torch.index_put(x, (mask,), value, False)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
print([t.numpy(force=True) for t in [value.grad] if t is not None])
