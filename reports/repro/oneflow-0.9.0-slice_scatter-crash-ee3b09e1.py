# oneflow 0.9.0, slice_scatter: only when a step is negative and step is negative; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:100] Check failed: step > 0 (-1 vs. 0) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.array([11.0], "float32"))
flow.slice_update(x, value, [(1, 0, -1)])
print(x.detach().numpy())
