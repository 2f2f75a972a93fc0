# oneflow 0.9.0, augmented_setitem: only when the dtype is int32, int8 or uint8, x holds extreme values and
# the value is a tensor
# x[0] is 2147483520; expected -2147483638. 2 of its 2 elements differ.
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([2147483647, -2147483648], "int32"))
value = flow.tensor(np.array([11, 12], "int32"))
x[:] += value
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([-2147483638, -2147483636], "int32"))
