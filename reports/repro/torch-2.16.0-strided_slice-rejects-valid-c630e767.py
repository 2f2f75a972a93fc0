# torch 2.16.0+cu132, strided_slice: only when a step needs more than 31 bits, x is empty and the rank is at
# least 2; any dtype
# A valid case raises in the call: ValueError: negative dimensions are not allowed
import numpy as np
import torch

x = torch.from_numpy(np.zeros((2, 0), "float32"))
out = torch.ops.aten.slice(x, 0, 0, 2, 9223372036854775807)
print(out.numpy(force=True))
