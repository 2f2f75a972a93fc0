# oneflow 0.9.0, put_along_axis: only when the index has several axes and the dtype is bfloat16 or bool
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32")).to(flow.bfloat16)
x = x_base.permute([1, 0])
index = flow.tensor(np.array([[1]], "int64"))
x.scatter_(0, index, 11.0)
print(x.detach().float().numpy())
