# oneflow 0.9.0, put_along_axis: only when the dtype is int64, int8 or uint8 and reduce is prod
# out[1] is 13; expected 22.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1, 2], "int64"))
index = flow.tensor(np.array([1], "int64"))
value = flow.tensor(np.array([11], "int64"))
out = flow.scatter(x, 0, index, value, reduce='multiply')
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1, 22], "int64"))
