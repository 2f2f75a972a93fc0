# oneflow 0.9.0, getitem: only when the integer is a 0-D tensor and the index dtype is int32 or int8; any
# dtype
# A valid case raises in the call: RuntimeError: invalid size File "/home/ci-
# user/runners/release/_work/oneflow/oneflow/oneflow/core/functional/impl/array_functor.cpp", line [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array(1, "int32"))
out = x[index]
print(out.detach().numpy())
