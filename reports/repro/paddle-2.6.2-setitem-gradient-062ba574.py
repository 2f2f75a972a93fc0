# paddle 2.6.2, setitem: only when a mask follows a `:`, nothing is selected, the key has a bool, the
# derivative is taken in reverse mode and the value is a scalar; any dtype
# x.grad[0,0] is 8.0; expected 3.0. 4 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[:, False] = 11.0
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
