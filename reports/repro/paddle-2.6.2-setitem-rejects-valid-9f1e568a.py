# paddle 2.6.2, setitem: only when a mask follows a `:`, x is empty, the mask has several axes, the rank is
# at least 3, the value has one element and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: (PermissionDenied) Tensor '' used in gradient
# computation has been modified by an inplace operation. Its version is 1 but the expected version is [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 2, 0), "float32"))
mask = paddle.to_tensor(np.zeros((2, 0), "bool"))
value = paddle.to_tensor(np.array([1.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((2, 2, 0), "float32"))
x[:, mask] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
