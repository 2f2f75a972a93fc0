# torch 2.16.0+cu132, strided_slice: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: RuntimeError: numel: integer multiplication overflow
import numpy as np
import torch

x_base = torch.from_numpy(np.array([1.0], "float32"))
x = x_base.expand([2])
out = torch.ops.aten.slice(x, 0, 0, 2, 9223372036854775807)
print(out.numpy(force=True))
