# oneflow 0.9.0, masked_select: only when the rank is at least 8, x is broadcast and the mask has several
# axes; any dtype
# A valid case raises in the call: RuntimeError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32"))
mask = flow.tensor(np.array([True], "bool").reshape(1, 1, 1, 1, 1, 1, 1, 1))
out = flow.masked_select(x, mask)
print(out.detach().numpy())
