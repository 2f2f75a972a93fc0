# paddle 3.3.1, setitem: only when the key has a mask, the value has one element, only value requires a
# gradient, the derivative is taken in second order and the value is a tensor; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) grad_x_grad can not be null in
# 'masked_fill_double_grad' (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
mask = paddle.to_tensor(np.array([True], "bool"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0], "float32"))
value_tangent = paddle.to_tensor(np.array([4.0], "float32"))
cotangent.stop_gradient = False
x[mask] = value
first = paddle.grad([x], [value], [cotangent], create_graph=True)
second = paddle.grad(first, [cotangent], [value_tangent], create_graph=True)
print([t.numpy() for t in [second[0]] if t is not None])
