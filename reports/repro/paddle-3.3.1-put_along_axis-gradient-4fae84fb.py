# paddle 3.3.1, put_along_axis: only when an index is negative, the derivative is taken in reverse mode and
# reduce is prod or max; any dtype
# x.grad[0] is 3.0; expected 33.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-2], "int64"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'mul', include_self=True, broadcast=False)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [33.0], 0, 1.57e-05, equal_nan=True).any(), str(got.flat[0]))
