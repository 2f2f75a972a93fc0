# torch 2.16.0+cu132, strided_slice: only when a step needs more than 31 bits, x is empty, the rank is at
# least 2 and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: as_strided: Negative strides are not supported at
# the moment, got strides: [-2, 1]
import numpy as np
import torch

x = torch.from_numpy(np.zeros((0, 2), "float32"))
x.requires_grad_()
cotangent = torch.from_numpy(np.zeros((0, 2), "float32"))
out = torch.ops.aten.slice(x, 0, 0, 0, 9223372036854775807)
out.backward(cotangent)
print([t.numpy(force=True) for t in [x.grad] if t is not None])
