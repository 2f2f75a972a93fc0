# torch 2.16.0+cu132, setitem: only when a mask follows a `:`, the value is a view of x, an axis of x has at
# least 4 positions and the mask has several elements; any dtype
# x[0,3] holds x[0,1]; expected x[0,2]. 2 of its 8 elements differ.
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]], "float32"))
mask = torch.from_numpy(np.array([True, False, True, True], "bool"))
x[:, mask] = x[:, :3]
got = x.numpy(force=True)
np.testing.assert_array_equal(got, np.array([[1.0, 2.0, 2.0, 3.0], [5.0, 6.0, 6.0, 7.0]], "float32"))
