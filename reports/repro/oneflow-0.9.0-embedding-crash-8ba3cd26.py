# oneflow 0.9.0, embedding: only when an index is negative and the rank is at least 2; any dtype
# The process dies in the call, with SIGABRT: gather_kernel_util.cpp:81] Check failed: indices[i] >= 0 (-1
# vs. 0) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = flow.tensor(np.array([-1], "int64"))
out = flow.nn.functional.embedding(index, x)
print(out.detach().numpy())
