# paddle 2.6.2, augmented_setitem: only when the dtype is float64, int64 or int32, value holds precise
# values and the value is a scalar
# x[0] is 1.1000000014901161; expected 1.1. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float64"))
x[:] += 0.1
got = x.numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [1.1], 0, 2.44e-16, equal_nan=True).any(), str(got.flat[0]))
