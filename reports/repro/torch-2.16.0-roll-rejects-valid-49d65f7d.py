# torch 2.16.0+cu132, roll: only when an integer needs more than 31 bits and the derivative is taken in
# reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError:
# /__w/pytorch/pytorch/build/aten/src/ATen/RegisterCPU_3.cpp:4905: SymIntArrayRef expected to contain [...]
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
x.requires_grad_()
cotangent = torch.from_numpy(np.array([3.0, 4.0], "float32"))
out = torch.roll(x, 9223372036854775807, 0)
out.backward(cotangent)
print([t.numpy(force=True) for t in [x.grad] if t is not None])
