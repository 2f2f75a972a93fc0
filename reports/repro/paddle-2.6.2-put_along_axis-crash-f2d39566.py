# paddle 2.6.2, put_along_axis: only when an index is negative; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'assign', include_self=True, broadcast=False)
print(out.numpy())
