# paddle 3.3.1, setitem: only when the key has an array, the array has several elements, value requires a
# gradient, the dtype is not float32, the derivative is taken in reverse mode and the value is a tensor
# value.grad[0] is 0.0; expected 4.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float64"))
index = paddle.to_tensor(np.array([1, 0], "int64"))
value = paddle.to_tensor(np.array([11.0, 12.0], "float64"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float64"))
x[index] = value
x.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([4.0, 3.0], "float64"))
