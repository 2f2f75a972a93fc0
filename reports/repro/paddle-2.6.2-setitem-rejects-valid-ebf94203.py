# paddle 2.6.2, setitem: only when the key has several masks, an axis of x has at least 4 positions, the
# mask has several elements, the rank is at least 2, mask is stepped and the derivative is taken in [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) BroadCastTensorsDims inputs does
# not satisfy bcast semantics, please check axis = 0 in reverse order (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]], "float32"))
x.stop_gradient = False
mask_base = paddle.to_tensor(np.array([True, True, False, True], "bool"))
mask = mask_base[::2]
mask2 = paddle.to_tensor(np.array([True, False, True, True], "bool"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0]], "float32"))
y[mask, mask2] = 11.0
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
