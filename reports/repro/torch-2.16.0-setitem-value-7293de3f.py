# torch 2.16.0+cu132, setitem: only when the key has several arrays, the value is a view of x, the array has
# several elements, the mask is all true, the rank is at least 2 and the array is a mask and of [...]
# x[1,0] holds x[0,0]; expected x[0,1].
import numpy as np
import torch

x_base = torch.from_numpy(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.permute([1, 0])
mask = torch.from_numpy(np.array([True, True], "bool"))
index = torch.from_numpy(np.array([1, 0], "int64"))
x[mask, index] = x[0, :]
got = x.numpy(force=True)
np.testing.assert_array_equal(got, np.array([[1.0, 1.0], [2.0, 4.0]], "float32"))
