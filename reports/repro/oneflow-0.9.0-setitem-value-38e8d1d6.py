# oneflow 0.9.0, setitem: only when an array follows a `:`, arrays are separated in the key, the rank is at
# least 7, the key has several Nones, x is transposed or stepped and the value is a scalar; any dtype
# The call overwrote x[1,0,0,0,0,0,0], which it does not select, with value. 2 of its 4 elements differ.
import numpy as np
import oneflow as flow

x_base = flow.tensor(np.array([1.0, 3.0, 2.0, 4.0], "float32").reshape(1, 1, 2, 1, 1, 1, 2))
x = x_base.permute([6, 5, 4, 3, 2, 1, 0])
index = flow.tensor(np.array([1], "int64"))
index2 = flow.tensor(np.array([0], "int64"))
index3 = flow.tensor(np.array([0], "int64"))
x[:, :, :, None, :, index, None, index2, index3] = 11.0
got = x.detach().numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0, 3.0, 11.0], "float32").reshape(2, 1, 1, 1, 2, 1, 1))
