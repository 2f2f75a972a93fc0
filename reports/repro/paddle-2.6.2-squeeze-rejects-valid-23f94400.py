# paddle 2.6.2, squeeze: only when x is empty, the rank is at least 3, x has an axis of size 1 and the
# derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) The 'shape' in ReshapeOp is
# invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((1, 0, 2), "float32"))
x.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((0, 2), "float32"))
out = paddle.squeeze(x, 0)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
