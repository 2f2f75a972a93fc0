# oneflow 0.9.0, getitem: only when the key has a bool, the key has several arrays and the bool is a tensor;
# any dtype
# A valid case raises in the call: IndexError: Error: Invalid index for tensor of dimension 1
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
mask = flow.tensor(np.array(True, "bool"))
out = x[index, mask]
print(out.detach().numpy())
