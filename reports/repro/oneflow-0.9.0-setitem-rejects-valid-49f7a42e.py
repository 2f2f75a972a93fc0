# oneflow 0.9.0, setitem: only when nothing is selected, the key has a bool, the key has several arrays and
# the bool is a tensor; any dtype
# A valid case raises in the call: RuntimeError: Error: The expanded size of the tensor (1) must match the
# existing size (0) at non-singleton dimension 1. Target sizes: (1,1). Tensor sizes: (0,)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
mask = flow.tensor(np.array(True, "bool"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.zeros((0,), "float32"))
x[mask, index, False] = value
print(x.detach().numpy())
