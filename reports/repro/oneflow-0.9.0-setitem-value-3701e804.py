# oneflow 0.9.0, setitem: only when nothing is selected, the key has a bool, the key has several arrays and
# the bool is a tensor; any dtype
# The call overwrote x[1], which it does not select, with value.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
mask = flow.tensor(np.array(True, "bool"))
index = flow.tensor(np.array([1], "int64"))
x[mask, index, False] = 11.0
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0], "float32"))
