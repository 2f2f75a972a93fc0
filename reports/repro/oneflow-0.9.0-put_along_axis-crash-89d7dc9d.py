# oneflow 0.9.0, put_along_axis: only when an axis is as long as 16, an index is negative, the index has
# several axes and the rank is at least 3; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.arange(1, 256).astype("float32").reshape(17, 3, 5))
index = flow.tensor(np.array([[[-16, -15, -14, -13, -12], [-11, -10, -9, -8, -7]]], "int64"))
value = flow.tensor(np.array([[[261.0, 262.0, 263.0, 264.0, 265.0], [266.0, 267.0, 268.0, 269.0, 270.0]]], "float32"))
out = flow.scatter(x, 0, index, value)
print(out.detach().numpy())
