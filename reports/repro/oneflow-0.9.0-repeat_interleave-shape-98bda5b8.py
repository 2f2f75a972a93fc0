# oneflow 0.9.0, repeat_interleave: only when the repeats has several elements and repeats is stepped; any
# dtype
# out has shape [1]; expected [2].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
repeats_base = flow.tensor(np.array([1, 0, 1, 0], "int64"))
repeats = repeats_base[::2]
out = flow.repeat_interleave(x, repeats, 0)
got = out.detach().numpy()
np.testing.assert_(got.shape == (2,), str(got.shape))
