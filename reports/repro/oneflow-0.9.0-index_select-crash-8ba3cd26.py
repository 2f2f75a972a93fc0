# oneflow 0.9.0, index_select: only when an index is negative; any dtype
# The process dies in the call, with SIGABRT: gather_kernel_util.cpp:81] Check failed: indices[i] >= 0 (-1
# vs. 0) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([-1], "int64"))
out = flow.index_select(x, 0, index)
print(out.detach().numpy())
