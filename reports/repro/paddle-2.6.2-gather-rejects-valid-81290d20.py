# paddle 2.6.2, gather: only when an axis is negative, nothing is selected and the derivative is taken in
# reverse mode; any dtype
# A valid case raises in the backward pass: RuntimeError: (PreconditionNotMet) Tensor not initialized yet
# when DenseTensor::place() is called. [Hint: holder_ should not be null.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int16"))
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.gather(x, index, -1)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
