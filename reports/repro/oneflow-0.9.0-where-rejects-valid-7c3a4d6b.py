# oneflow 0.9.0, where: only when the dtype is int32, int8 or uint8 and other is a scalar
# A valid case raises in the call: RuntimeError: expected scalar type 6but found 5 File "/home/ci- [...]
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True], "bool"))
x = flow.tensor(np.array([1], "int32"))
out = flow.where(mask, x, 11)
print(out.detach().numpy())
