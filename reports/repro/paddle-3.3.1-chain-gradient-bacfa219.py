# paddle 3.3.1, chain: only when a step writes after one that gives a view, a step is setitem and the
# derivative is taken in second order; any dtype
# tangent of y[0] holds x_tangent[0]; expected 0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
x_tangent = paddle.to_tensor(np.array([5.0, 6.0], "float32"))
cotangent.stop_gradient = False
step1 = paddle.narrow(y, 0, 0, 1)
step1[:] = 11.0
first = paddle.grad([y], [x], [cotangent], create_graph=True)
second = paddle.grad(first, [cotangent], [x_tangent], create_graph=True)
np.testing.assert_(second[0] is not None, "no derivative")
got = second[0].numpy()
np.testing.assert_array_equal(got, np.array([0.0, 6.0], "float32"))
