# oneflow 0.9.0, setitem: only when the key has a bool and x is empty; any dtype
# A valid case raises in the call: RuntimeError: expand dims must enable view, please try to set
# ONEFLOW_DISABLE_VIEW=0 File "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.zeros((1, 0), "float32"))
x[True] = value
print(x.detach().numpy())
