# torch 2.16.0+cu132, setitem: only when the key has two Ellipses; any dtype
# Nothing is raised, though the key has two Ellipses.
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
try:
    x[..., ...] = 11.0
    print(x.numpy(force=True))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the key has two Ellipses")
