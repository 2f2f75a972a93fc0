# paddle 2.6.2, put_along_axis: only when value requires a gradient, value holds zeros, the derivative is
# taken in reverse mode, reduce is prod and the value is a tensor; any dtype
# value.grad[0] is nan; expected 8.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([0.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, value, 0, 'mul', include_self=True, broadcast=False)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_(np.isclose(got.flat[0].item(), [8.0], 0, 3.81e-06, equal_nan=True).any(), str(got.flat[0]))
