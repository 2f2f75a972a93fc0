# oneflow 0.9.0, slice_scatter: only when a step is negative, step is negative, x is empty, only value
# requires a gradient and the derivative is taken in second order; any dtype
# A valid case raises in the backward pass: Exception: Slice step must be greater than 0 File "/home/ci-
# user/runners/release/_work/oneflow/oneflow/oneflow/core/autograd/autograd_engine.cpp", line 470, in [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0,), "float32"))
value_tangent = flow.tensor(np.zeros((0,), "float32"))
cotangent.requires_grad_()
flow.slice_update(x, value, [(0, 0, -1)])
first = flow.autograd.grad([x], [value], [cotangent], create_graph=True)
second = flow.autograd.grad(first, [cotangent], [value_tangent], create_graph=True)
print([t.detach().numpy() for t in [second[0]] if t is not None])
