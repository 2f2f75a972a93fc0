# oneflow 0.9.0, setitem: only when arrays are separated in the key, the key has a bool, the rank is at
# least 2 and the value is a tensor; any dtype
# A valid case raises in the call: RuntimeError: Error: The expanded size of the tensor (1) must match the
# existing size (2) at non-singleton dimension 2. Target sizes: (1,2,1). Tensor sizes: (1,2)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([[11.0, 12.0]], "float32"))
x[True, :, index] = value
print(x.detach().numpy())
