# oneflow 0.9.0, chain: only when a step gives a view after one that writes, the key has an index array, a
# step is getitem, a step is setitem, there are several outputs, the outputs used are all and the [...]
# A valid case raises in the backward pass: Exception: This FunctionNode with name
# `tensor_scatter_nd_update_backward` has been released. Maybe you try to backward through the node a [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
index = flow.tensor(np.array([1], "int64"))
y = x.clone()
cotangent = flow.tensor(np.array([3.0, 4.0], "float32"))
cotangent1 = flow.tensor(np.array([5.0, 6.0], "float32"))
y[index] = 11.0
out = y[:]
flow.autograd.backward([out, y], [cotangent, cotangent1])
print([t.detach().numpy() for t in [x.grad] if t is not None])
