# paddle 3.3.1, put_along_axis: only when an index is negative, the derivative is taken in reverse mode and
# reduce is prod or mean; any dtype
# The process dies in the backward pass, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
x.stop_gradient = False
index = paddle.to_tensor(np.array([-1], "int64"))
cotangent = paddle.to_tensor(np.array([3.0, 4.0], "float32"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'mul', include_self=True, broadcast=False)
out.backward(cotangent)
print([t.numpy() for t in [x.grad] if t is not None])
