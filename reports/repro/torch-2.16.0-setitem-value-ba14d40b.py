# torch 2.16.0+cu132, setitem: only when the key has an integer, the value is a view of x and the rank is at
# least 2; any dtype
# x[1,1] holds x[0,0]; expected x[0,1].
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x[:, 1] = x[0, :]
got = x.numpy(force=True)
np.testing.assert_array_equal(got, np.array([[1.0, 1.0], [3.0, 2.0]], "float32"))
