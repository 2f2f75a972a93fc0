# oneflow 0.9.0, select: only when x is expanded and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: Exception: index_copy_(): Number of indices (,2, ") should be
# equal to source.size(dim) (,1, ") File "/home/ci- [...]
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0], "float32"))
x = x_base.expand([2])
x.requires_grad_()
cotangent = flow.tensor(np.array(3.0, "float32"))
out = flow.select(x, 0, 0)
out.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
