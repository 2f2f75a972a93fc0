# oneflow 0.9.0, slice: only when a start is negative; any dtype
# A valid case raises in the call: RuntimeError: Slice start must be greater or equal to 0 File "/home/ci-
# [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.slice(x, [(-1, 2, 1)])
print(out.detach().numpy())
