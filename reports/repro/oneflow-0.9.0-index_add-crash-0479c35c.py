# oneflow 0.9.0, index_add: only when the dtype is int64, float16, bfloat16, bool or uint8
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1, 111, 2, 111], "int64"))
x = x_base[::2]
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([11], "int64"))
x.index_add_(0, index, value)
print(x.detach().numpy())
