# torch 2.16.0+cu132, slice_scatter: only when a step needs more than 31 bits, an axis of x has at least 4
# positions and the value has one element; any dtype
# A valid case raises in the call: RuntimeError: expected src to have a size equal to the slice of self. src
# size = [1], slice size = [0]
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
value = torch.from_numpy(np.array([11.0], "float32"))
out = torch.slice_scatter(x, value, 0, 0, 4, 9223372036854775807)
print(out.numpy(force=True))
