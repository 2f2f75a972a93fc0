# paddle 2.6.2, chain: only when a step writes after one that gives a view, a step is setitem and the
# derivative is taken in second order; any dtype
# tangent of y[0] holds x_tangent[0]; expected 0.0. 2 of its 2 elements differ.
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
step1 = paddle.unsqueeze(y, 0)
step1[:] = 11.0
first = paddle.grad([y], [x], [cotangent], create_graph=True)
second = paddle.grad(first, [cotangent], [x_tangent], create_graph=True)
if second[0] is None:
    raise SystemExit(0)  # A derivative of zero may be left out.
got = second[0].numpy()
np.testing.assert_array_equal(got, np.array([0.0, 0.0], "float32"))
