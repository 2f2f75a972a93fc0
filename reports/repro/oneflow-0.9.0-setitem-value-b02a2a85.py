# oneflow 0.9.0, setitem: only when the key has an Ellipsis, the key has a mask, the value is a view of x,
# an axis of x has at least 4 positions and the mask has several elements; any dtype
# x[3] holds x[1]; expected x[2].
import numpy as np
import oneflow as flow

x = flow.tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
mask = flow.tensor(np.array([True, False, True, True], "bool"))
x[mask, ...] = x[:3]
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 2.0, 2.0, 3.0], "float32"))
