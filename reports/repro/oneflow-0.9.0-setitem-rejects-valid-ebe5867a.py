# oneflow 0.9.0, setitem: only when the value is a view of x, x is 0-D, the key is () and the derivative is
# taken in reverse mode; any dtype
# A valid case raises in the backward pass: IndexError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
x.requires_grad_()
y = x.clone()
cotangent = flow.tensor(np.array(3.0, "float32"))
y[()] = y[()]
y.backward(cotangent)
print([t.detach().numpy() for t in [x.grad] if t is not None])
