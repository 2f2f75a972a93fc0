# oneflow 0.9.0, getitem: only when the key has a bool, x is 0-D and the bool is a tensor; any dtype
# A valid case raises in the call: IndexError: Error: Invalid index for tensor of dimension 0
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
mask = flow.tensor(np.array(True, "bool"))
out = x[mask]
print(out.detach().numpy())
