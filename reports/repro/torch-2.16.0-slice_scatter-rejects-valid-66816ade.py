# torch 2.16.0+cu132, slice_scatter: only when a step needs more than 31 bits, x is empty and the rank is at
# least 2; any dtype
# A valid case raises in the call: RuntimeError: expected src to have a size equal to the slice of self. src
# size = [1, 0], slice size = [-1, 0]
import numpy as np
import torch

x = torch.from_numpy(np.zeros((2, 0), "float32"))
value = torch.from_numpy(np.zeros((1, 0), "float32"))
out = torch.slice_scatter(x, value, 0, 0, 2, 9223372036854775807)
print(out.numpy(force=True))
