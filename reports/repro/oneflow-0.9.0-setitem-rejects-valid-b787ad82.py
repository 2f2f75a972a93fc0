# oneflow 0.9.0, setitem: only when a mask follows a `:`, the key has a bool and the bool is a tensor; any
# dtype
# A valid case raises in the call: IndexError: Error: Invalid index for tensor of dimension 1
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
mask = flow.tensor(np.array(True, "bool"))
x[:, mask] = 11.0
print(x.detach().numpy())
