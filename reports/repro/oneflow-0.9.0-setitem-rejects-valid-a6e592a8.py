# oneflow 0.9.0, setitem: only when the key has a bool, the key has several masks, an axis of x has at least
# 4 positions, the mask has several axes, the mask has several elements, the rank is at least 3 and [...]
# A valid case raises in the call: RuntimeError: Error: The expanded size of the tensor (1) must match the
# existing size (2) at non-singleton dimension 1. Target sizes: (2,1). Tensor sizes: (2,)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]], [[9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0]]], "float32"))
mask = flow.tensor(np.array([[[False, False, False, False], [False, False, True, False]], [[False, False, False, False], [False, True, False, False]]], "bool"))
value = flow.tensor(np.array([21.0, 22.0], "float32"))
x[mask, True] = value
print(x.detach().numpy())
