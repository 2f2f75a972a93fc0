# oneflow 0.9.0, getitem: only when the key has a bool and the key has several arrays; any dtype
# out has shape [1, 1]; expected [1].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1], "int64"))
out = x[index, True]
got = out.detach().numpy()
np.testing.assert_(got.shape == (1,), str(got.shape))
