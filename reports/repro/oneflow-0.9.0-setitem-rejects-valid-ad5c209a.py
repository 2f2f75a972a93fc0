# oneflow 0.9.0, setitem: only when the integer is a 0-D tensor, the key has an Ellipsis, the selection is
# 0-D and the index dtype is int8 or uint8; any dtype
# A valid case raises in the call: IndexError: Error: Invalid index for tensor of dimension 1
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array(1, "int8"))
x[..., index] = 11.0
print(x.detach().numpy())
