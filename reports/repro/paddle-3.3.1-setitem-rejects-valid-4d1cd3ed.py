# paddle 3.3.1, setitem: only when the key has None, the key has a slice, the rank is at least 2, value
# requires a gradient, the derivative is taken in reverse mode and the value is a tensor; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) An error occurred while
# calculating ValueTensor@GRAD: [1, 2] can not be accumulated into [1, 2, 1]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
value = paddle.to_tensor(np.array([[[11.0], [12.0]]], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
x[:1, :, None] = value
x.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
