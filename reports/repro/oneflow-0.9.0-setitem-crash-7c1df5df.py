# oneflow 0.9.0, setitem: only when an index is out of range, the key has several arrays, the array has
# several axes, the rank is at least 3, x has an axis of size 1 and the index dtype is int64; any dtype
# The process dies in the call, with SIGABRT: nd_index_slice_util.h:103] Check failed: nd_index[i] <
# dense_shape[i] && nd_index[i] >= -dense_shape[i] IndexError: index 1 is out of bounds for dimension [...]
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([[[1.0]]], "float32"))
mask = flow.tensor(np.array([[True]], "bool"))
index = flow.tensor(np.array([1], "int64"))
try:
    x[mask, index] = 11.0
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though an index is out of range")
