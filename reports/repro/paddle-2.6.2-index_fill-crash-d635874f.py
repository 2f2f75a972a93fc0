# paddle 2.6.2, index_fill: only when x is empty and the derivative is taken in reverse mode; any dtype
# The process dies in the backward pass, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.zeros((0,), "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.zeros((0,), "int64"))
cotangent = paddle.to_tensor(np.zeros((0,), "float32"))
try:
    out = paddle.index_fill(x, index, 0, 1.0)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
