# paddle 3.3.1, setitem: only when an index array follows a `:`, nothing is selected, the key has a slice, x
# requires a gradient and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) An error occurred while
# calculating ValueTensor@GRAD: [1, 2] can not be accumulated into [2, 1]. [Hint: Expected [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((1, 0), "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
y[1:, index] = value
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
