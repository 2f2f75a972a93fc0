# torch 2.16.0+cu132, getitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: RuntimeError: as_strided: Negative strides are not supported at the
# moment, got strides: [-2]
import numpy as np
import torch

x_base = torch.from_numpy(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
out = x[::9223372036854775807]
print(out.numpy(force=True))
