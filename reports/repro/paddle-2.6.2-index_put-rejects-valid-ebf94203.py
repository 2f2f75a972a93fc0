# paddle 2.6.2, index_put: only when the key has several arrays, an axis of x has at least 3 positions, the
# array has several elements, the rank is at least 2, the array is a mask and of integers or a mask, [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) BroadCastTensorsDims inputs does
# not satisfy bcast semantics, please check axis = 0 in reverse order (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], "float32"))
x.stop_gradient = False
mask_base = paddle.to_tensor(np.array([True, True, True, True, False, True], "bool"))
mask = mask_base[::2]
index = paddle.to_tensor(np.array([1, 0], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0], [7.0, 8.0]], "float32"))
out = paddle.index_put(x, (mask, index), value, False)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
