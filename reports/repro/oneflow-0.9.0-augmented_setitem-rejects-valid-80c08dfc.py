# oneflow 0.9.0, augmented_setitem: only when nothing is selected, the key has a mask, the value has one
# element, x has an axis of size 1 and the value is a tensor; any dtype
# A valid case raises in the call: RuntimeError: Error: Tensor with shape (0,) doesn't match the broadcast
# shape in an inplace operation
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32"))
mask = flow.tensor(np.array([False], "bool"))
value = flow.tensor(np.array([11.0], "float32"))
x[mask] += value
print(x.detach().numpy())
