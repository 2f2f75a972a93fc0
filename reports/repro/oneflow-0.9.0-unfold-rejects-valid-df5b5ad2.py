# oneflow 0.9.0, unfold: only when an axis is negative, x is empty and the rank is at least 2; any dtype
# A valid case raises in the call: RuntimeError: (-2 vs 0) File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
out = x.unfold(-2, 1, 1)
print(out.detach().numpy())
