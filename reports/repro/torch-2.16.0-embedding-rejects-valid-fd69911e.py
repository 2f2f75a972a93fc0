# torch 2.16.0+cu132, embedding: only when nothing is selected, the rank is at least 2 and the derivative is
# taken in second order; any dtype
# A valid case raises in the backward pass: RuntimeError: cannot reshape tensor of 0 elements into shape [0,
# -1] because the unspecified dimension size -1 can be any value and is ambiguous
import numpy as np
import torch

x = torch.from_numpy(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.requires_grad_()
index = torch.from_numpy(np.zeros((0,), "int64"))
cotangent = torch.from_numpy(np.zeros((0, 2), "float32"))
x_tangent = torch.from_numpy(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
cotangent.requires_grad_()
out = torch.nn.functional.embedding(index, x)
first = torch.autograd.grad([out], [x], [cotangent], create_graph=True)
second = torch.autograd.grad(first, [cotangent], [x_tangent], create_graph=True)
print([t.numpy(force=True) for t in [second[0]] if t is not None])
