# oneflow 0.9.0, put_along_axis: only when an index is negative; any dtype
# out[1] holds x[1]; expected value.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0], "float32"))
index = flow.tensor(np.array([-1], "int64"))
out = flow.scatter(x, 0, index, 11.0)
got = out.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32"))
