# oneflow 0.9.0, roll: only when x is empty; any dtype
# The process dies in the call, with SIGFPE.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
out = flow.roll(x, 1, 0)
print(out.detach().numpy())
