# oneflow 0.9.0, where: only when the rank is at least 8, x is broadcast, the mask has several axes, the
# mask has several elements and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT: ndarray_reduce.h:73] Check failed:
# cur_axis_is_reduced || y_dim == x_dim .
import numpy as np
import oneflow as flow

mask = flow.tensor(np.array([False, True, False, True], "bool").reshape(1, 1, 1, 2, 1, 2, 1, 1))
x = flow.tensor(np.array([1.0, 2.0], "float64").reshape(1, 1, 1, 1, 1, 2, 1, 1))
x.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0, 5.0, 6.0], "float64").reshape(1, 1, 1, 2, 1, 2, 1, 1))
out = flow.where(mask, x, 2.0)
out.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
