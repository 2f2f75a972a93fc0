# torch 2.16.0+cu132, take_along_axis: only when an index is out of range and the spelling is
# torch.take_along_dim or x.take_along_dim; any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
index = torch.from_numpy(np.array([2], "int64"))
try:
    out = torch.take_along_dim(x, index, 0)
    print(out.numpy(force=True))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
