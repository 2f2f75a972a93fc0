# oneflow 0.9.0, narrow: only when an axis is as long as 128 and start is negative; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.arange(1, 131).astype("float32"))
out = flow.narrow(x, 0, -130, 1)
print(out.detach().numpy())
