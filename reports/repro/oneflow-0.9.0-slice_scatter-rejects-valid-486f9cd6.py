# oneflow 0.9.0, slice_scatter: only when the rank is at least 8; any dtype
# A valid case raises in the call: RuntimeError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32").reshape(1, 1, 1, 1, 1, 2, 1, 1))
value = flow.tensor(np.array([11.0, 12.0], "float32").reshape(1, 1, 1, 1, 1, 2, 1, 1))
flow.slice_update(x, value, [(0, 1, 1)])
print(x.detach().numpy())
