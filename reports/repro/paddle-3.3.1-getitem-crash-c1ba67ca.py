# paddle 3.3.1, getitem: only when a step is negative, the key has an array and the rank is at least 2; any
# dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
out = x[index, ::-1]
print(out.numpy())
