# torch 2.16.0+cu132, index_put: only when the key has an index array, the value has one element, x has an
# axis of size 1, accumulate is False and the index dtype is uint8; any dtype
# A valid case raises in the call: RuntimeError: masked_fill_ only supports boolean masks, but got mask with
# dtype unsigned char
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0], "float32"))
index = torch.from_numpy(np.array([0], "uint8"))
value = torch.from_numpy(np.array([11.0], "float32"))
out = torch.index_put(x, (index,), value, False)
print(out.numpy(force=True))
