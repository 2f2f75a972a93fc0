# oneflow 0.9.0, take_along_axis: only when the rank is at least 9 and the index has several axes; any dtype
# A valid case raises in the call: RuntimeError: (9 vs 8) File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 2))
index = flow.tensor(np.array([0], "int64").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
out = flow.gather(x, 0, index)
print(out.detach().numpy())
