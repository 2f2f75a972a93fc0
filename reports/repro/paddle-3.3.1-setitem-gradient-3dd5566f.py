# paddle 3.3.1, setitem: only when x is empty, the value has one element, value requires a gradient, the
# derivative is taken in reverse mode and the value is a tensor; any dtype
# value.grad[0] is 1.5365222e+16; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
value = paddle.to_tensor(np.array([1.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
x[:] = value
x.backward(cotangent)
if value.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0], "float32"))
