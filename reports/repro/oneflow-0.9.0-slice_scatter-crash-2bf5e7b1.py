# oneflow 0.9.0, slice_scatter: only when a step skips elements, nothing is selected, step is more than 1
# and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT: slice_kernel.cpp:260] Check failed:
# large_slice_param.elem_cnt() == small_slice_param.elem_cnt() (0 vs. 1) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
flow.slice_update(x, value, [(1, 1, 2)])
x.backward(cotangent)
print([t.detach().numpy() for t in [value.grad] if t is not None])
