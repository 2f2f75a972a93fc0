# oneflow 0.9.0, index_add: only when the index dtype is int8 or uint8; any dtype
# The process dies in the call, with SIGABRT: user_op_tensor.h:65] tensor data_type mismatched. value:
# kInt8, template T:kInt64.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int8"))
value = flow.tensor(np.array([11.0], "float32"))
out = flow.index_add(x, 0, index, value)
print(out.detach().numpy())
