# oneflow 0.9.0, masked_fill: only after an earlier call, out = x.masked_fill(mask, 0.0)
# out[1,0,0,0,0,0] is 0.0; expected -0.0.
import numpy as np
import oneflow as flow

try:
    x = flow.tensor(np.array([-0.0, -0.0], "float32").reshape(2, 1, 1, 1, 1, 1))
    mask = flow.tensor(np.array([False, True], "bool").reshape(2, 1, 1, 1, 1, 1))
    out = x.masked_fill(mask, 0.0)
    x.zero_()
except Exception:
    pass
x = flow.tensor(np.array([-1.5, -7.0], "float32").reshape(2, 1, 1, 1, 1, 1))
x.requires_grad_()
mask = flow.tensor(np.array([False, True], "bool").reshape(2, 1, 1, 1, 1, 1))
cotangent = flow.tensor(np.array([3.0, 0.10000000149011612], "float32").reshape(2, 1, 1, 1, 1, 1))
out = flow.masked_fill(x, mask, -0.0)
got = out.detach().numpy()
np.testing.assert_equal(str(complex(got.flat[1])), '(-0+0j)')
