# oneflow 0.9.0, slice_scatter: only when nothing is selected and x has an axis of size 1; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:260] Check failed:
# large_slice_param.elem_cnt() == small_slice_param.elem_cnt() (1 vs. 0) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
flow.slice_update(x, value, [(1, 1, 1)])
print(x.detach().numpy())
