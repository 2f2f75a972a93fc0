# paddle 3.3.1, masked_fill: only when value is 0-D, both x and value require a gradient, the derivative is
# taken in reverse mode and the value is a tensor; any dtype
# value.grad is 0.0; expected 3.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array(11.0, "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
out = paddle.masked_fill(x, mask, value)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array(3.0, "float32"))
