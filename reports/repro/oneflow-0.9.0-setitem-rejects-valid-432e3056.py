# oneflow 0.9.0, setitem: only when the key has an index array, the index array has several axes, the index
# array has several elements and the value is a tensor; any dtype
# A valid case raises in the call: RuntimeError: Error: The tensor size mismatch. Target sizes: (2,), value
# sizes: (2,1)
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([[1], [0]], "int64"))
value = flow.tensor(np.array([[11.0], [12.0]], "float32"))
x[index] = value
print(x.detach().numpy())
