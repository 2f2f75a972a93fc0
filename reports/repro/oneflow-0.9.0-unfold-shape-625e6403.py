# oneflow 0.9.0, unfold: only when a step needs more than 31 bits; any dtype
# out has shape [2, 1]; expected [1, 1].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = x.unfold(0, 1, 4294967297)
got = out.detach().numpy()
np.testing.assert_(got.shape == (1, 1), str(got.shape))
