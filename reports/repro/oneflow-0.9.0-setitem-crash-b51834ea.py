# oneflow 0.9.0, setitem: only when an index is out of range and the key has an index array; any dtype
# The process dies in the call, with SIGABRT: nd_index_slice_util.h:103] Check failed: nd_index[i] <
# dense_shape[i] && nd_index[i] >= -dense_shape[i] IndexError: index 2 is out of bounds for dimension [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([2], "int64"))
try:
    x[index] = 11.0
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
