# paddle 3.3.1, setitem: only when the rank is at least 5, the value is broadcast, the key has several
# Nones, the value has one element, x has an axis of size 1, value requires a gradient, the dtype is [...]
# value.grad[0,0,0,0,0] is 1.5365222e+16; expected 18.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]]], "float32"))
value = paddle.to_tensor(np.array([11.0], "float32").reshape(1, 1, 1, 1, 1))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[[3.0, 4.0], [5.0, 6.0]]], "float32"))
x[None, :, None] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([18.0], "float32").reshape(1, 1, 1, 1, 1))
