# oneflow 0.9.0, slice_scatter: only when a step is negative, step is negative, x is empty, value requires a
# gradient and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: Exception: Slice step must be greater than 0 File "/home/ci-
# user/runners/release/_work/oneflow/oneflow/oneflow/api/python/autograd/autograd.cpp", line 96, in [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0,), "float32"))
flow.slice_update(x, value, [(0, 0, -1)])
x.backward(cotangent)
print([t.detach().numpy() for t in [value.grad] if t is not None])
