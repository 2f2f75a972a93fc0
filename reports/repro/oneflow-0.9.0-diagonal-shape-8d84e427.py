# oneflow 0.9.0, diagonal: only when an integer needs more than 31 bits, nothing is selected, the offset
# does not fit 32 bits, offset is more than 1, the rank is at least 2 and the spelling is [...]
# out has shape [1]; expected [0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
try:
    out = flow.diagonal(x, 4294967297, 0, 1)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.detach().numpy()
np.testing.assert_(got.shape == (0,), str(got.shape))
