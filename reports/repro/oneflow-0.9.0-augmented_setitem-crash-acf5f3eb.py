# oneflow 0.9.0, augmented_setitem: only when the dtype is bfloat16 and the value is a scalar
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32")).to(flow.bfloat16)
x = x_base[::2]
x[:] += 11.0
print(x.detach().float().numpy())
