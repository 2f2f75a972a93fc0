# paddle 3.3.1, setitem: only when the key has None, the key has a mask, the mask has several elements, the
# mask is all true, value requires a gradient, the derivative is taken in reverse mode and the value [...]
# value.grad[0,0] is 1.5365222e+16; expected 3.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
mask = paddle.to_tensor(np.array([True, True], "bool"))
value = paddle.to_tensor(np.array([[11.0, 12.0]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
x[None, mask] = value
x.backward(cotangent)
assert value.grad is not None, "no derivative"
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0]], "float32"))
