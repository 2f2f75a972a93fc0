# oneflow 0.9.0, masked_fill: only when x is broadcast and x is empty; any dtype
# A valid case raises in the call: RuntimeError: Error: The expanded size of the tensor (1) must match the
# existing size (0) at non-singleton dimension 0. Target sizes: (1,). Tensor sizes: (0,)
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
mask = flow.tensor(np.array([True], "bool"))
out = flow.masked_fill(x, mask, 1.0)
print(out.detach().numpy())
