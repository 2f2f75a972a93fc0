# torch 2.16.0+cu132, getitem: only when a step needs more than 31 bits and an axis of x has at least 4
# positions; any dtype
# out has shape [0]; expected [1].
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
out = x[::9223372036854775807]
got = out.numpy(force=True)
np.testing.assert_(got.shape == (1,), str(got.shape))
