# paddle 2.6.2, setitem: only when the value is a view of x, x is contiguous or offset and the derivative is
# taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: (PermissionDenied) Tensor '' used in gradient
# computation has been modified by an inplace operation. Its version is 1 but the expected version is [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
y[:] = y[:]
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
