# oneflow 0.9.0, where: only when x is broadcast and x is empty; any dtype
# The process dies in the call, with SIGABRT: ndarray_apply_broadcast_unary.h:53] Check failed:
# x.shape().At(i) == 1 || x.shape().At(i) == y.shape().At(i) .
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([True], "bool"))
x = flow.tensor(np.zeros((0,), "float32"))
out = flow.where(mask, x, 1.0)
print(out.detach().numpy())
