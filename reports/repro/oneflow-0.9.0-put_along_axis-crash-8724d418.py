# oneflow 0.9.0, put_along_axis: only when the index dtype is int8 or uint8; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x = x_base[::2]
index = flow.tensor(np.array([1], "int8"))
x.scatter_(0, index, 11.0)
print(x.detach().numpy())
