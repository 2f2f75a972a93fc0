# paddle 3.3.1, embedding: only when an index is negative, x is empty, the rank is at least 2 and the
# derivative is taken in reverse mode; any dtype
# A valid case raises in the backward pass: ValueError: (InvalidArgument) Variable value (input) of
# OP(paddle.nn.functional.embedding) expected >= 0 and < 2, but got -1. Please check input value. [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((2, 0), "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-1], "int64"))
cotangent = paddle.to_tensor(np.zeros((1, 0), "float32"))
out = paddle.nn.functional.embedding(index, x)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
