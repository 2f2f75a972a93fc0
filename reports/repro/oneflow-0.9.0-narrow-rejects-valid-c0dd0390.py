# oneflow 0.9.0, narrow: only when start is negative, x is empty and the rank is at least 2; any dtype
# A valid case raises in the call: RuntimeError: (-2 vs 0) File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
out = flow.narrow(x, 0, -2, 1)
print(out.detach().numpy())
