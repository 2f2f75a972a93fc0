# torch 2.16.0+cu132, setitem: only when the mask is a Python list, the key has a mask, the key has too many
# indices, the mask has several axes and the mask has several elements; any dtype
# Nothing is raised, though the key has too many indices.
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
try:
    x[[[True, False], [True, True]], :] = 11.0
    print(x.numpy(force=True))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the key has too many indices")
