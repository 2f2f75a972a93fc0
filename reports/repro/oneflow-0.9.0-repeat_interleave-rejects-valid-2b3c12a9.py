# oneflow 0.9.0, repeat_interleave: on the plainest call; any dtype
# A valid case raises in the call: RuntimeError: Error: repeats must have the same size as input along dim
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
repeats = flow.tensor(np.array([1], "int64"))
out = flow.repeat_interleave(x, repeats, 0)
print(out.detach().numpy())
