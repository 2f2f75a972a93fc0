# paddle 2.6.2, setitem: only when a start is past the end, nothing is selected, the key has a slice, x
# requires a gradient and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) The start index and end index are
# invalid for their corresponding stride. [Hint: Expected neg_dim_condition == false, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
value = paddle.to_tensor(np.zeros((0,), "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
y[3:] = value
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
