# paddle 3.3.1, chain: only when a step gives a view after one that writes, a step is getitem, a step is
# setitem, there are several outputs and the derivative is taken in second order; any dtype
# A valid case raises in the backward pass: RuntimeError: (AlreadyExists) outputs contain duplicate tensor ,
# please check outputs carefully. [Hint: Expected visited_ins.count(auto_grad_meta) == 0, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
cotangent1 = paddle.to_tensor(np.array([5.0, 6.0], "float32"))
x_tangent = paddle.to_tensor(np.array([7.0, 8.0], "float32"))
cotangent.stop_gradient = False
cotangent1.stop_gradient = False
y[:] = 11.0
out = y[:]
first = paddle.grad([out, y], [x], [cotangent, cotangent1], create_graph=True)
second = paddle.grad(first, [cotangent, cotangent1], [x_tangent], create_graph=True)
print([t.numpy() for t in [second[0], second[1]] if t is not None])
