# oneflow 0.9.0, getitem: only when the integer is a 0-D tensor, the key has a mask, the mask has several
# elements, the rank is at least 2 and the index dtype is uint8; any dtype
# out has shape [1, 1, 2]; expected [1, 2].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = flow.tensor(np.array(1, "uint8"))
mask = flow.tensor(np.array([True, False], "bool"))
out = x[index, mask]
got = out.detach().numpy()
np.testing.assert_(got.shape == (1, 2), str(got.shape))
