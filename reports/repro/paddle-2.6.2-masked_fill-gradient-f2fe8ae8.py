# paddle 2.6.2, masked_fill: only when cotangent holds inf or nan values and the derivative is taken in
# reverse mode; any dtype
# x.grad[0] is nan; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.array([True], "bool"))
cotangent = paddle.to_tensor(np.array([np.inf], "float32"))
out = paddle.masked_fill(x, mask, 11.0)
out.backward(cotangent)
if x.grad is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = x.grad.numpy()
np.testing.assert_array_equal(got, np.array([0.0], "float32"))
