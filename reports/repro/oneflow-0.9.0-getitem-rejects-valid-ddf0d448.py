# oneflow 0.9.0, getitem: only when the integer is a 0-D tensor, an axis of x has at least 3 positions and
# the index dtype is uint8; any dtype
# A valid case raises in the call: RuntimeError: Error: shape '(2,3)' is invalid for input of size 3
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0], "float32"))
index = flow.tensor(np.array(2, "uint8"))
out = x[index]
print(out.detach().numpy())
