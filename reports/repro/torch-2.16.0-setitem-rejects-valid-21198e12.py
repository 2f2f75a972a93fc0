# torch 2.16.0+cu132, setitem: only when a mask follows a `:`, the mask is a Python list, the key has an
# Ellipsis, the mask has several axes and the mask has several elements; any dtype
# A valid case raises in the call: IndexError: Dimension out of range (expected to be in range of [-2, 1],
# but got 2)
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x[..., [[True, False], [True, True]]] = 11.0
print(x.numpy(force=True))
