# torch 2.16.0+cu132, roll: only when an axis is out of range and x is empty; any dtype
# Nothing is raised, though an axis is out of range.
import numpy as np
import torch

x = torch.from_numpy(np.zeros((0,), "float32"))
try:
    out = torch.roll(x, 1, 1)
    print(out.numpy(force=True))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an axis is out of range")
