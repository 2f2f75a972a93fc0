# paddle 2.6.2, setitem: only when a mask follows a `:`, the key has a bool and the derivative is taken in
# reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) An error occurred while
# calculating ValueTensor@GRAD: [1, 2] can not be accumulated into [1, 2, 1]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0]], "float32"))
x.stop_gradient = False
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0]], "float32"))
y[:, :, True] = 11.0
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
