# torch 2.16.0+cu132, setitem: only when a step needs more than 31 bits; any dtype
# A valid case raises in the call: RuntimeError: Storage size calculation overflowed with sizes=[-1] and
# strides=[9223372036854775807]
import numpy as np
import torch

x = torch.from_numpy(np.array([1.0, 2.0], "float32"))
x[::9223372036854775807] = 11.0
print(x.numpy(force=True))
