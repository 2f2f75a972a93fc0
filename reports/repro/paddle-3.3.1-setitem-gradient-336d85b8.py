# paddle 3.3.1, setitem: only when the key has a mask, the value has one element, value requires a gradient,
# the derivative is taken in reverse mode and the value is a tensor; any dtype
# value.grad[0] is 0.0; expected 3.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
x[mask] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([3.0], "float32"))
