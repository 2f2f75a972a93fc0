# oneflow 0.9.0, slice_scatter: only when a stop is negative, value requires a gradient and the derivative
# is taken in reverse mode; any dtype
# A valid case raises in the backward pass: Exception: Slice stop must be greater or equal to 0 File
# "/home/ci-user/runners/release/_work/oneflow/oneflow/oneflow/api/python/autograd/autograd.cpp", line [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.array([11.0], "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
flow.slice_update(x, value, [(0, -1, 1)])
x.backward(cotangent)
print([t.detach().numpy() for t in [value.grad] if t is not None])
