# oneflow 0.9.0, index_add: only when an index is negative; any dtype
# out[1] is 2.0; expected 13.0.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([-1], "int64"))
value = flow.tensor(np.array([11.0], "float32"))
out = flow.index_add(x, 0, index, value)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 13.0], "float32"))
