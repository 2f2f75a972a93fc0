# paddle 3.3.1, setitem: only when a step is negative and an array follows a `:`; any dtype
# The process dies in the call, with SIGSEGV.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x[::-1, index] = 11.0
print(x.numpy())
