# oneflow 0.9.0, slice_scatter: only when an empty value does not fit an empty selection, nothing is
# selected, the value has more axes than the selection and the value only broadcasts to the selection; [...]
# The process dies in the call, with SIGABRT: slice_kernel.cpp:134] Check failed: start_vec.size() == ndim
# (1 vs. 2) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.zeros((2, 0), "float32"))
try:
    flow.slice_update(x, value, [(0, 0, 1)])
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
