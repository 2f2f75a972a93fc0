# paddle 2.6.2, split: only when x is empty and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: SystemError: (Fatal) Unable to fill empty grad inputs due to
# empty GradSlotMeta (at /paddle/paddle/fluid/eager/utils.cc:606)
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
x.stop_gradient = False
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.split(x, [0], 0)
out[0].backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
