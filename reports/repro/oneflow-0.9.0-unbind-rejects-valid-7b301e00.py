# oneflow 0.9.0, unbind: only when x is empty; any dtype
# A valid case raises in the call: RuntimeError: Error: chunk expects `chunks` to be greater than 0, got: 0
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
out = flow.unbind(x, 0)
print([t.detach().numpy() for t in list(out) if t is not None])
