# oneflow 0.9.0, setitem: only when the key has a mask, the mask has several elements, the dtype is float16
# or uint8 and the value is a scalar
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float16"))
x = x_base[::2]
mask = flow.tensor(np.array([True, False], "bool"))
x[mask] = 11.0
print(x.detach().numpy())
