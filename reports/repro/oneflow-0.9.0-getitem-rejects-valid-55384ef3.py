# oneflow 0.9.0, getitem: only when the key has a mask, the rank is at least 8 and the mask has several
# axes; any dtype
# A valid case raises in the call: RuntimeError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1))
mask = flow.tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1, 1))
out = x[mask]
print(out.detach().numpy())
