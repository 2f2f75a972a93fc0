# paddle 2.6.2, squeeze: only when an axis is not the first, the rank is at least 3, x has an axis of size
# 1, x is transposed, no derivative is taken and the spelling is x.squeeze_; any dtype
# x[1,0] holds x[0,0,1]; expected x[1,0,0]. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[[1.0, 3.0]], [[2.0, 4.0]]], "float32"))
x = x_base.transpose([2, 1, 0])
x.squeeze_(1)
got = x.numpy()
np.testing.assert_array_equal(got, np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
