# paddle 2.6.2, chain: only when a step writes after one that copies, a step is masked_select, a step is
# setitem, there are several outputs, x has an axis of size 1, the outputs used are all and the [...]
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.array([False], "bool"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
cotangent1 = paddle.to_tensor(np.array([3.0], "float32"))
step1 = paddle.masked_select(y, mask)
step1[:] = value
paddle.autograd.backward([step1, y], [cotangent, cotangent1])
print([t.numpy() for t in [x.grad] if t is not None])
