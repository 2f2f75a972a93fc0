# oneflow 0.9.0, setitem: only when the key has a bool, x is 0-D, the bool is a tensor, the value has one
# element and the value is a tensor; any dtype
# A valid case raises in the call: IndexError: Error: Invalid index for tensor of dimension 0
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
mask = flow.tensor(np.array(True, "bool"))
value = flow.tensor(np.array([11.0], "float32"))
x[mask] = value
print(x.detach().numpy())
