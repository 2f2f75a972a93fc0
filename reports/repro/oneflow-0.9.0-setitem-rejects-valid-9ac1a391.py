# oneflow 0.9.0, setitem: only when the key has None and the rank is at least 8; any dtype
# A valid case raises in the call: RuntimeError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
x[None] = 11.0
print(x.detach().numpy())
