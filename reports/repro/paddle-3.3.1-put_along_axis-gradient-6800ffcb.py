# paddle 3.3.1, put_along_axis: only when an index is negative, the derivative is taken in reverse mode and
# reduce is assign or max; any dtype
# x.grad[1] holds cotangent[1]; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-1], "int64"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'assign', include_self=True, broadcast=False)
out.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0, 0.0], "float32"))
