# oneflow 0.9.0, slice_scatter: only when x is empty, an axis is not the first, start is more than 1, the
# rank is at least 2, only value requires a gradient and the derivative is taken in second order; any dtype
# A valid case raises in the backward pass: Exception: out_grad's shape must be same as output's ((0,1) vs
# (0,0)) File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0, 2), "float32"))
value = flow.tensor(np.zeros((0, 0), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0, 2), "float32"))
value_tangent = flow.tensor(np.zeros((0, 0), "float32"))
cotangent.requires_grad_()
flow.slice_update(x, value, [(None, None, None), (2, 2, 1)])
first = flow.autograd.grad([x], [value], [cotangent], create_graph=True)
second = flow.autograd.grad(first, [cotangent], [value_tangent], create_graph=True)
print([t.detach().numpy() for t in [second[0]] if t is not None])
