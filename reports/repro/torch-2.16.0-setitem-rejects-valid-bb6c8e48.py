# torch 2.16.0+cu132, setitem: only when the key has an index array, the index array has several elements
# and the index dtype is uint8; any dtype
# A valid case raises in the call: RuntimeError: masked_fill_ only supports boolean masks, but got mask with
# dtype unsigned char
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
index = torch.from_numpy(np.array([1, 0], "uint8"))
x[index] = 11.0
print(x.numpy(force=True))
