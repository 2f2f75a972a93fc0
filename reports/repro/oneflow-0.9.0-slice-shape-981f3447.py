# oneflow 0.9.0, slice: only when nothing is selected; any dtype
# out has shape [1]; expected [0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
out = flow.slice(x, [(2, 2, 1)])
got = out.detach().numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
