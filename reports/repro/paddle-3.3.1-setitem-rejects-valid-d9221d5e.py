# paddle 3.3.1, setitem: only when the value is broadcast, the rank is at least 2, the value has one
# element, x has an axis of size 1, value requires a gradient and the derivative is taken in reverse [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Input dimension size should be
# equal to 2, but received dimension size is 1. [Hint: Expected arity(dims) == D, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0], [2.0]], "float32"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0], [4.0]], "float32"))
x[:] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
