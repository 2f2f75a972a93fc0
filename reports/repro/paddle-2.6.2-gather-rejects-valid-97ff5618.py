# paddle 2.6.2, gather: only when x is empty, an axis is not the first, the rank is at least 2 and the
# derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: (PreconditionNotMet) Tensor not initialized yet
# when DenseTensor::place() is called. [Hint: holder_ should not be null.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0, 2), "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
cotangent = paddle.to_tensor(np.zeros((0, 0), "float32"))
out = paddle.gather(x, index, 1)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
