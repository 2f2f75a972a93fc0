# oneflow 0.9.0, put_along_axis: only when the value does not fit the selection, the index has several
# elements and the spelling is flow.scatter or x.scatter_; any dtype
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1, 0, 1], "int64"))
value = flow.tensor(np.array([11.0, 12.0], "float32"))
try:
    out = flow.scatter(x, 0, index, value)
    print(out.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
