# oneflow 0.9.0, setitem: depends on the state of the process: the case failed in 20 of 20 repeats
# x.grad[0] is 0.1; expected 0.0.
import numpy as np
import oneflow as flow

for _ in range(20):
    x = flow.tensor(np.array([1.401298464324817e-45], "float32"))
    x.requires_grad_()
    y = x.clone()
    cotangent = flow.tensor(np.array([0.10000000149011612], "float32"))
    y[:, None, None] = -0.0
    y.backward(cotangent)
    if x.grad is None:
        continue  # A derivative of zero may be left out.
    got = x.grad.detach().numpy()
    np.testing.assert_array_equal(got, np.array([0.0], "float32"))
