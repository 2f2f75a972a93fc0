# oneflow 0.9.0, strided_slice: only when a step skips elements and x is empty; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
out = flow.slice(x, [(0, 0, 2)])
print(out.detach().numpy())
