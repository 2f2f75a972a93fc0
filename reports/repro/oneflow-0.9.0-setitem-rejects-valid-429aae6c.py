# oneflow 0.9.0, setitem: only when the key has a bool, the key has several arrays, x is empty and the rank
# is at least 2; any dtype
# A valid case raises in the call: RuntimeError: expand dims must enable view, please try to set
# ONEFLOW_DISABLE_VIEW=0 File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((2, 0), "float32"))
index = flow.tensor(np.zeros((0,), "int64"))
mask2 = flow.tensor(np.zeros((0,), "bool"))
value = flow.tensor(np.zeros((0,), "float32"))
x[True, index, mask2] = value
print(x.detach().numpy())
