# oneflow 0.9.0, take_along_axis: only when x is empty, the derivative is taken in reverse mode and the
# spelling is flow.batch_gather; any dtype
# A valid case raises in the backward pass: Exception: (0 vs 1) File "/home/ci-
# user/runners/release/_work/oneflow/oneflow/oneflow/api/python/autograd/autograd.cpp", line 96, in [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
x.requires_grad_()
index = flow.tensor(np.zeros((0,), "int64"))
cotangent = flow.tensor(np.zeros((0,), "float32"))
try:
    out = flow.batch_gather(x, index)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
