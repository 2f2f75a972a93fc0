# oneflow 0.9.0, put_along_axis: only when the dtype is float64, int64 or int32, value holds extreme,
# precise or subnormal values, reduce is assign and the value is a scalar
# out[1] is inf; expected 1.7976931348623157e+308.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float64"))
index = flow.tensor(np.array([1], "int64"))
out = flow.scatter(x, 0, index, 1.7976931348623157e+308)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 1.7976931348623157e+308], "float64"))
