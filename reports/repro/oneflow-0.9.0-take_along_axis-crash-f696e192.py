# oneflow 0.9.0, take_along_axis: only when an axis is as long as 128 and an index is negative; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.arange(1, 131).astype("float32"))
index = flow.tensor(np.array([-129], "int64"))
out = flow.gather(x, 0, index)
print(out.detach().numpy())
