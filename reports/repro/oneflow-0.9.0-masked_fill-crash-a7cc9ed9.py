# oneflow 0.9.0, masked_fill: only when the mask has several axes, the mask has several elements and the
# dtype is float16 or uint8
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float16"))
x = x_base.permute([1, 0])
mask = flow.tensor(np.array([[True, False], [True, True]], "bool"))
x.masked_fill_(mask, 11.0)
print(x.detach().numpy())
