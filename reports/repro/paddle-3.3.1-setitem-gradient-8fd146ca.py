# paddle 3.3.1, setitem: only when an index array follows a `:`, nothing is selected, x requires a gradient
# and the derivative is taken in reverse mode; any dtype
# x.grad[0,1] holds cotangent[1,0]; expected cotangent[0,1]. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((2, 0), "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[:, index] = value
y.backward(cotangent)
np.testing.assert_(x.grad is not None, "no derivative")
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
