# oneflow 0.9.0, augmented_setitem: only when nothing is selected and the key has a slice; any dtype
# A valid case raises in the call: RuntimeError: Error: Check failed: tensor_storage_->blob_dptr() ==
# nullptr
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.zeros((0,), "float32"))
x[:0] += value
print(x.detach().numpy())
