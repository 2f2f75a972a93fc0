# oneflow 0.9.0, masked_fill: only when the rank is at least 8, the mask has several axes, the mask has
# several elements, x is transposed or stepped, no derivative is taken and the spelling is [...]
# The process dies in the call, with SIGABRT: map::at.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 3.0, 2.0, 4.0], "float32").reshape(1, 2, 2, 1, 1, 1, 1, 1))
x = x_base.permute([7, 6, 5, 4, 3, 2, 1, 0])
mask = flow.tensor(np.array([True, False, True, True], "bool").reshape(1, 1, 1, 1, 1, 2, 2, 1))
x.masked_fill_(mask, 11.0)
print(x.detach().numpy())
