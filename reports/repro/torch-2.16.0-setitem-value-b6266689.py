# torch 2.16.0+cu132, setitem: only when a step needs more than 31 bits and an axis of x has at least 4
# positions; any dtype
# x[0] was not written; expected value.
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
x[::9223372036854775807] = 11.0
got = x.numpy(force=True)
np.testing.assert_array_equal(got, np.array([11.0, 2.0, 3.0, 4.0], "float32"))
