# oneflow 0.9.0, strided_slice: only when a step skips elements and nothing is selected; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:260] Check failed:
# large_slice_param.elem_cnt() == small_slice_param.elem_cnt() (0 vs. 1) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.slice(x, [(0, 0, 2)])
print(out.detach().numpy())
