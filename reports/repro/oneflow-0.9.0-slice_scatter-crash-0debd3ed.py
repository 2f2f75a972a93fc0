# oneflow 0.9.0, slice_scatter: only when a step skips elements, x is empty, step is more than 1 and the
# derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.zeros((0,), "float32"))
flow.slice_update(x, value, [(0, 0, 2)])
x.backward(cotangent)
print([t.detach().numpy() for t in [value.grad] if t is not None])
