# paddle 2.6.2, chain: only when a step copies after one that writes, a step is setitem, there are several
# outputs, the outputs used are all and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: SystemError: (Fatal) Unable to find next node in the
# GradTensorHolder Trying to run Node without configuring its GradTensorHolder. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
cotangent1 = paddle.to_tensor(np.array([5.0, 6.0], "float32"))
y[:] = 11.0
out = paddle.roll(y, 1, 0)
paddle.autograd.backward([out, y], [cotangent, cotangent1])
print([t.numpy() for t in [x.grad] if t is not None])
