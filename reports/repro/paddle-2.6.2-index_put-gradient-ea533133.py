# paddle 2.6.2, index_put: only when the key has an index array, an axis of x has at least 4 positions, the
# index array has several axes, the index array has several elements, value requires a gradient, index [...]
# value.grad[0,1] holds cotangent[3]; expected cotangent[2]. 2 of its 4 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0, 3.0, 4.0], "float32"))
index_base = paddle.to_tensor(np.array([[1, 3], [2, 0]], "int64"))
index = index_base.transpose([1, 0])
value = paddle.to_tensor(np.array([[11.0, 12.0], [13.0, 14.0]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0, 5.0, 6.0], "float32"))
out = paddle.index_put(x, (index,), value, False)
out.backward(cotangent)
np.testing.assert_(value.grad is not None, "no derivative")
got = value.grad.numpy()
np.testing.assert_array_equal(got, np.array([[4.0, 5.0], [6.0, 3.0]], "float32"))
