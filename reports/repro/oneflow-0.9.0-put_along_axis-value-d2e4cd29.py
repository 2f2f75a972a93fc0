# oneflow 0.9.0, put_along_axis: only when the value is broadcast, the value only broadcasts to the
# selection, the index has several elements, the value has one element, reduce is assign and the [...]
# out[0] holds 12.0, which is no element of any input; expected value[0].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([1, 0], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
try:
    out = flow.scatter(x, 0, index, value)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([11.0, 11.0], "float32"))
