# oneflow 0.9.0, slice_scatter: only when the value is broadcast and the value only broadcasts to the
# selection; any dtype
# The process dies in the call, with SIGABRT: slice_kernel.cpp:260] Check failed:
# large_slice_param.elem_cnt() == small_slice_param.elem_cnt() (2 vs. 1) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.array([11.0], "float32"))
try:
    flow.slice_update(x, value, [(0, 2, 1)])
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
