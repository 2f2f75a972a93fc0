# oneflow 0.9.0, where: only when mask is broadcast, nothing is selected and x has an axis of size 1; any
# dtype
# The process dies in the call, with SIGABRT: ndarray_apply_broadcast_unary.h:53] Check failed:
# x.shape().At(i) == 1 || x.shape().At(i) == y.shape().At(i) .
import numpy as np
import oneflow as flow

mask = flow.tensor(np.zeros((0,), "bool"))
x = flow.tensor(np.array([1.0], "float32"))
out = flow.where(mask, x, 11.0)
print(out.detach().numpy())
