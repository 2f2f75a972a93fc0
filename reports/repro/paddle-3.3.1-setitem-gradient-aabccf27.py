# paddle 3.3.1, setitem: only when the key has None, the key has an index array, the value is broadcast, the
# index array has several elements, the value has one element, value requires a gradient and the [...]
# value.grad[0,0] is 3.0730444e+16; expected 7.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1, 0], "int64"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
x[None, index] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([[7.0]], "float32"))
