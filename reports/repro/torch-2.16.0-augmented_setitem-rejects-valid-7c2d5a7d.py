# torch 2.16.0+cu132, augmented_setitem: only when only value requires a gradient, x is stepped or offset,
# the derivative is taken in reverse mode and the value is a tensor; any dtype
# A valid case raises in the call: RuntimeError: a leaf Variable that requires grad is being used in an in-
# place operation.
import numpy as np
import torch

x_base = torch.from_numpy(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
value = torch.from_numpy(np.array([11.0, 12.0], "float32"))
value.requires_grad_()
cotangent = torch.from_numpy(np.array([3.0, 4.0], "float32"))
x[:] += value
print(x.numpy(force=True))
