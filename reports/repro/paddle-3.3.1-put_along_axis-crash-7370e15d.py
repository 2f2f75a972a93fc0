# paddle 3.3.1, put_along_axis: only when an index is negative, the derivative is taken in reverse mode and
# reduce is assign or mean; any dtype
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
value = paddle.to_tensor(np.array([11.0], "float32"))
value.stop_gradient = False
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, value, 0, 'assign', include_self=True, broadcast=False)
out.backward(cotangent)
print([t.numpy() for t in [value.grad] if t is not None])
