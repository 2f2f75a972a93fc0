# oneflow 0.9.0, narrow: only when start is negative, the rank is at least 2 and x has an axis of size 1;
# any dtype
# A valid case raises in the call: RuntimeError: Error: start (1) + length (1) exceeds dimension size (1)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0]], "float32"))
out = flow.narrow(x, 0, -1, 1)
print(out.detach().numpy())
