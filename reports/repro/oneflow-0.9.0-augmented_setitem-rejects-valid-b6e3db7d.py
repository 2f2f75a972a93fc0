# oneflow 0.9.0, augmented_setitem: only when x is empty, the value has one element and the value is a
# tensor; any dtype
# A valid case raises in the call: RuntimeError: Error: Tensor with shape (0,) doesn't match the broadcast
# shape in an inplace operation
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.array([1.0], "float32"))
x[:] += value
print(x.detach().numpy())
