# oneflow 0.9.0, repeat_interleave: only when an element is read twice, the repeats has several elements and
# repeats is stepped; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
repeats_base = flow.tensor(np.array([0, 0, 2, 0], "int64"))
repeats = repeats_base[::2]
out = flow.repeat_interleave(x, repeats, 0)
print(out.detach().numpy())
