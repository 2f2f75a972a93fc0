# oneflow 0.9.0, index_select: only when an index is negative, an index is out of range, but nothing is
# selected, x is empty, the rank is at least 2 and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGABRT: unsorted_segment_sum_kernel_util.cpp:35] Check
# failed: segment_ids[i] >= 0 (-3 vs. 0) .
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
x.requires_grad_()
index = flow.tensor(np.array([-3], "int64"))
cotangent = flow.tensor(np.zeros((1, 0), "float32"))
try:
    out = flow.index_select(x, 0, index)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
