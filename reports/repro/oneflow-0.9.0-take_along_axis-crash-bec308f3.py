# oneflow 0.9.0, take_along_axis: only when an index is negative; any dtype
# The process dies in the call, with SIGABRT: batch_gather_kernel_util.cpp:97] Check failed: idx >= 0 && idx
# < gather_dim_size .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([-1], "int64"))
out = flow.batch_gather(x, index)
print(out.detach().numpy())
