# oneflow 0.9.0, setitem: only when the key has an index array, the index array has several elements and the
# index dtype is uint8; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = flow.tensor(np.array([1, 0], "uint8"))
x[index] = 11.0
print(x.detach().numpy())
