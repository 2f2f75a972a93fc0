# torch 2.16.0+cu132, setitem: only when a mask follows a `:`, the mask is a Python list, the key has an
# Ellipsis, the mask has several axes and the mask has several elements; any dtype
# A valid case raises in the call: IndexError: The shape of the mask [2, 1] at index 0 does not match the
# shape of the indexed tensor [2, 1] at index 1
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0], [2.0]], "float32"))
x[..., [[True], [False]]] = 11.0
print(x.numpy(force=True))
