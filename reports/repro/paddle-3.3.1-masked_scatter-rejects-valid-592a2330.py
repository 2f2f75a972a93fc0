# paddle 3.3.1, masked_scatter: only when nothing is selected, the value has more axes than the selection,
# the mask has several axes, the mask has several elements, value requires a gradient and the [...]
# A valid case raises in the backward pass: IndexError: (OutOfRange) The index is out of bounds, please
# check whether the dimensions of index and input meet the requirements. It should be less than [0] [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
mask = paddle.to_tensor(np.array([[False, False], [False, False]], "bool"))
value = paddle.to_tensor(np.zeros((2, 0), "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([[3.0, 4.0], [5.0, 6.0]], "float32"))
out = paddle.masked_scatter(x, mask, value)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
