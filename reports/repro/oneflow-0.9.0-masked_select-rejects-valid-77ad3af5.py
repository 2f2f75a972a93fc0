# oneflow 0.9.0, masked_select: only when mask is broadcast, nothing is selected and x has an axis of size
# 1; any dtype
# A valid case raises in the call: RuntimeError: Error: The expanded size of the tensor (1) must match the
# existing size (0) at non-singleton dimension 0. Target sizes: (1,). Tensor sizes: (0,)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32"))
mask = flow.tensor(np.zeros((0,), "bool"))
out = flow.masked_select(x, mask)
print(out.detach().numpy())
