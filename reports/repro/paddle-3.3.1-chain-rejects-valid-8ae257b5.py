# paddle 3.3.1, chain: only when a step gives a view after one that writes, a step is getitem, a step is
# setitem, there are several outputs, the outputs used are all and the derivative is taken in reverse [...]
# A valid case raises in the backward pass: SystemError: (Fatal) Cannot copy grad_tensors' value to grad
# tensor holders,input buffer has already been initialized. (at [...]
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
out = y[:]
paddle.autograd.backward([out, y], [cotangent, cotangent1])
print([t.numpy() for t in [x.grad] if t is not None])
