# oneflow 0.9.0, setitem: only when the key has several arrays, the array has several axes, the array has
# several elements, the rank is at least 3, the array is a mask and of integers and the index dtype is [...]
# A valid case raises in the call: RuntimeError: InferDataType Failed. Expected kInt64, but got kInt32 File
# "/home/ci- [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
mask = flow.tensor(np.array([[True, False], [False, False]], "bool"))
index = flow.tensor(np.array([1], "int32"))
x[mask, index] = 11.0
print(x.detach().numpy())
