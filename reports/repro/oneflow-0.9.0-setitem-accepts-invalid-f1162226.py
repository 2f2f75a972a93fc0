# oneflow 0.9.0, setitem: only when the value does not fit the selection and the key has a slice; any dtype
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
value = flow.tensor(np.array([11.0, 12.0], "float32"))
try:
    x[2:] = value
    print(x.detach().numpy())
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
