# oneflow 0.9.0, where: only when x is empty and the mask has several axes; any dtype
# The process dies in the call, with SIGABRT: ndarray_apply_broadcast_unary.h:53] Check failed:
# x.shape().At(i) == 1 || x.shape().At(i) == y.shape().At(i) .
import numpy as np
import oneflow as flow

mask = flow.tensor(np.zeros((0, 1), "bool"))
x = flow.tensor(np.zeros((0, 0), "float32"))
other = flow.tensor(np.zeros((0, 0), "float32"))
out = flow.where(mask, x, other)
print(out.detach().numpy())
