# oneflow 0.9.0, put_along_axis: only when reduce is assign and the spelling is x.scatter; any dtype
# A valid case raises in the call: RuntimeError: Error: Invalid reduce type:
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
out = x.scatter(0, index, 11.0)
print(out.detach().numpy())
