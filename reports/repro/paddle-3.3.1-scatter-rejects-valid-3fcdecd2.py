# paddle 3.3.1, scatter: only when nothing is selected, the index dtype is int16, int8 or uint8 and the
# derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) scatter_op index holds the wrong
# type, it holds [int16],but desires to be [int32] or [int64] [Hint: Expected index_type_match == [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int16"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.scatter(x, index, value, overwrite=True)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
