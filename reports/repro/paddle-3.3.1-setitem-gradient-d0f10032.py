# paddle 3.3.1, setitem: only when a step skips elements, the key has None, an axis of x has at least 3
# positions, value requires a gradient, the derivative is taken in reverse mode and the value is a [...]
# value.grad[0,0] is 8.0; expected 3.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0], "float32"))
value = paddle.to_tensor(np.array([[11.0], [12.0]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0, 5.0], "float32"))
x[::2, None] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0], [5.0]], "float32"))
