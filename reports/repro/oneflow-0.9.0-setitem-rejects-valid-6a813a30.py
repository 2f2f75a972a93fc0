# oneflow 0.9.0, setitem: only when x is 0-D, the key is (), value is 0-D, only value requires a gradient,
# the derivative is taken in second order and the value is a tensor; any dtype
# A valid case raises in the backward pass: IndexError: map::at
import numpy as np
import oneflow as flow

x = flow.tensor(np.array(1.0, "float32"))
value = flow.tensor(np.array(11.0, "float32"))
value.requires_grad_()
cotangent = flow.tensor(np.array(3.0, "float32"))
value_tangent = flow.tensor(np.array(4.0, "float32"))
cotangent.requires_grad_()
x[()] = value
first = flow.autograd.grad([x], [value], [cotangent], create_graph=True)
second = flow.autograd.grad(first, [cotangent], [value_tangent], create_graph=True)
print([t.detach().numpy() for t in [second[0]] if t is not None])
