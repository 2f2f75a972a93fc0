# paddle 3.3.1, setitem: only when a mask follows a `:`, x is empty, the mask has several axes, the rank is
# at least 3, the value has one element and the derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) The pointer p_index is nullptr,
# please check whether the index tensor is valid and its data is correctly initialized. [Hint: p_index [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 2, 0), "float32"))
x.stop_gradient = False
mask = paddle.to_tensor(np.zeros((2, 0), "bool"))
value = paddle.to_tensor(np.array([[1.0]], "float32"))
y = x.clone()
cotangent = paddle.to_tensor(np.zeros((2, 2, 0), "float32"))
y[:, mask] = value
y.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
