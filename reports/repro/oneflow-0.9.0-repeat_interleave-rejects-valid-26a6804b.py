# oneflow 0.9.0, repeat_interleave: only when no axis is given; any dtype
# A valid case raises in the call: TypeError: Error: repeat_interleave(): received an invalid combination of
# arguments. The valid signatures are: *0: Tensor (Tensor input, Int32 repeats, Int32 dim=None) *1: [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
repeats = flow.tensor(np.array([1], "int64"))
out = flow.repeat_interleave(x, repeats)
print(out.detach().numpy())
