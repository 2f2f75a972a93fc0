# paddle 2.6.2, index_put: only when the key has a mask, an axis of x has at least 3 positions, the mask has
# several axes, the mask has several elements, mask is stepped and the derivative is taken in reverse [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) shape of value can't not be
# broadcast to shape of x[indices] (at /paddle/paddle/phi/kernels/funcs/index_put_utils.h:295)
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], "float32"))
mask_base = paddle.to_tensor(np.array([[True, True, False, True, True, True], [True, True, False, True, False, True]], "bool"))
mask = mask_base[:, ::2]
value = paddle.to_tensor(np.array([11.0, 12.0, 13.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0, 5.0], [6.0, 7.0, 8.0]], "float32"))
out = paddle.index_put(x, (mask,), value, False)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
