# oneflow 0.9.0, setitem: only after an earlier call, x[:] = False
# y[0,0] is 0.0; expected -0.0. 6 of its 6 elements differ.
import numpy as np
import oneflow as flow

try:
    x = flow.tensor(np.array([[False, True], [False, False], [True, False]], "bool"))
    x[:] = False
except Exception:
    pass
x = flow.tensor(np.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], "float32")).to(flow.bfloat16)
x.requires_grad_()
y = x.clone()
cotangent = flow.tensor(np.array([[-0.0, -0.0], [-0.0, -0.0], [-0.0, -0.0]], "float32")).to(flow.bfloat16)
y[:] = -0.0
got = y.detach().float().numpy()
np.testing.assert_equal(str(complex(got.flat[0])), '(-0+0j)')
