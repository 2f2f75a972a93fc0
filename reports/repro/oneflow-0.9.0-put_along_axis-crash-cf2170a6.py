# oneflow 0.9.0, put_along_axis: only when the rank is at least 9 and the index has several axes; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32").reshape(2, 1, 1, 1, 1, 1, 2, 1, 1))
index = flow.tensor(np.array([1], "int64").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = flow.scatter(x, 6, index, 11.0)
print(out.detach().numpy())
