# torch 2.16.0+cu132, index_add: only when an index is out of range, x is empty and the rank is at least 2;
# any dtype
# Nothing is raised, though an index is out of range.
import numpy as np
import torch

x = torch.from_numpy(np.zeros((0, 2), "float32"))
index = torch.from_numpy(np.array([0], "int64"))
value = torch.from_numpy(np.array([[1.0, 2.0]], "float32"))
try:
    out = torch.index_add(x, 0, index, value)
    print(out.numpy(force=True))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
