# oneflow 0.9.0, setitem: only when the value has more axes than the selection; any dtype
# A valid case raises in the call: RuntimeError: Error: expand(tensor{(1,2)}, size=2): the number of sizes
# provided (1) must be greater or equal to the number of dimensions in the tensor (2)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.array([[11.0, 12.0]], "float32"))
x[:] = value
print(x.detach().numpy())
