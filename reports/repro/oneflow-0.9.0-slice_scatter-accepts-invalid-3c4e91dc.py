# oneflow 0.9.0, slice_scatter: only when the value does not fit the selection and x is empty; any dtype
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import oneflow as flow

x = flow.tensor(np.zeros((0,), "float32"))
value = flow.tensor(np.array([1.0, 2.0], "float32"))
try:
    flow.slice_update(x, value, [(0, 0, 1)])
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
