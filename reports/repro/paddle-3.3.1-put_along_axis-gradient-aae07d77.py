# paddle 3.3.1, put_along_axis: only when an index is negative, value requires a gradient, the derivative is
# taken in reverse mode, reduce is not min and the value is a tensor; any dtype
# value.grad[0] is 0.0; expected 4.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, value, 0, 'add', include_self=True, broadcast=False)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([4.0], "float32"))
