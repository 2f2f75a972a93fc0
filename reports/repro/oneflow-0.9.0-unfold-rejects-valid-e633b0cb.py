# oneflow 0.9.0, unfold: only when an axis is negative; any dtype
# A valid case raises in the call: RuntimeError: attibute dimension should be >= 0, but got -1 File
# "/home/ci-user/runners/release/_work/oneflow/oneflow/oneflow/core/framework/tensor_methods.cpp", [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = x.unfold(-1, 1, 1)
print(out.detach().numpy())
