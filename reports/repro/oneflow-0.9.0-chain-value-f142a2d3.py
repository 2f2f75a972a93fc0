# oneflow 0.9.0, chain: only after an earlier call, y[:] = 11.0; out = y[None, :]
# out[0,0] is 0.0; expected -0.0. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

try:
    x = flow.tensor(np.array([1.0, 2.0], "float32"))
    x.requires_grad_()
    y = x.clone()
    cotangent = flow.tensor(np.array([[3.0, 4.0]], "float32"))
    cotangent1 = flow.tensor(np.array([5.0, 6.0], "float32"))
    y[:] = 11.0
    out = y[None, :]
    flow.autograd.backward([out, y], [cotangent, cotangent1])
except Exception:
    pass
x_leaf = flow.tensor(np.array([1.0, 111.0, 2.0, 111.0], "float32"))
x_leaf.requires_grad_()
x_base = x_leaf.clone()
x = x_base[::2]
cotangent_base = flow.tensor(np.array([[111.0, 111.0], [3.0, 4.0]], "float32"))
cotangent = cotangent_base[1:]
cotangent1 = flow.tensor(np.array([5.0, 6.0], "float32"))
x[:] = -0.0
out = x[None, :]
got = out.detach().numpy()
np.testing.assert_equal(str(complex(got.flat[0])), '(-0+0j)')
