# oneflow 0.9.0, put_along_axis: only when the rank is at least 9, the index has several axes and the value
# is a tensor; any dtype
# A valid case raises in the call: RuntimeError: (9 vs 8) File "/home/ci-
# user/runners/release/_work/oneflow/oneflow/oneflow/core/functional/impl/array_functor.cpp", line [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
index = flow.tensor(np.array([0], "int64").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
value = flow.tensor(np.array([11.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
x.scatter_(0, index, value)
print(x.detach().numpy())
