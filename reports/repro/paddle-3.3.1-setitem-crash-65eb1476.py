# paddle 3.3.1, setitem: only when the key has an index array and the value has more axes than the
# selection; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
value = paddle.to_tensor(np.array([[11.0]], "float32"))
x[index] = value
print(x.numpy())
