# paddle 2.6.2, setitem: only when nothing is selected, the key has an index array, the value has one
# element, value requires a gradient, the derivative is taken in reverse mode and the value is a [...]
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Tensor need be reduced must not
# empty. [Hint: Expected input.numel() > 0, but received input.numel():0 <= 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
x[index] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
