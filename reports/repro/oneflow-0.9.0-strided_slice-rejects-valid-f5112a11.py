# oneflow 0.9.0, strided_slice: only when a stop is negative; any dtype
# A valid case raises in the call: RuntimeError: Slice stop must be greater or equal to 0 File "/home/ci-
# [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.slice(x, [(0, -1, 1)])
print(out.detach().numpy())
