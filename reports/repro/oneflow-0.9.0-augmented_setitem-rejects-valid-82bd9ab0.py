# oneflow 0.9.0, augmented_setitem: only when the dtype is bool and the value is a scalar
# A valid case raises in the call: RuntimeError: Error: result type oneflow.int64 can't be cast to the
# desired output type oneflow.bool
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([True, False], "bool"))
x[:] += False
print(x.detach().numpy())
