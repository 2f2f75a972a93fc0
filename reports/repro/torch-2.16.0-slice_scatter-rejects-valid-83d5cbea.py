# torch 2.16.0+cu132, slice_scatter: only when a step needs more than 31 bits and the rank is at least 2;
# any dtype
# A valid case raises in the call: RuntimeError: as_strided: Negative strides are not supported at the
# moment, got strides: [-2, 1]
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = torch.from_numpy(np.array([[11.0, 12.0]], "float32"))
out = torch.slice_scatter(x, value, 0, 0, 2, 9223372036854775807)
print(out.numpy(force=True))
