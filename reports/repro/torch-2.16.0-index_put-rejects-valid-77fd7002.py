# torch 2.16.0+cu132, index_put: only when the integer is a 0-D tensor, the rank is at least 2 and the index
# dtype is uint8; any dtype
# A valid case raises in the call: RuntimeError: ntensor >= 3 INTERNAL ASSERT FAILED at
# "/__w/pytorch/pytorch/aten/src/ATen/native/cpu/IndexKernelUtils.h":8, please report a bug to PyTorch.
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = torch.from_numpy(np.array(1, "uint8"))
value = torch.from_numpy(np.array([11.0, 12.0], "float32"))
out = torch.index_put(x, (index,), value, False)
print(out.numpy(force=True))
