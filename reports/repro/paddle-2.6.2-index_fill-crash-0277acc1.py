# paddle 2.6.2, index_fill: only when an axis is not the first, the rank is at least 2, x has an axis of
# size 1, no derivative is taken and the spelling is x.index_fill_; any dtype
# The process dies in the call, with SIGABRT.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0]], "float64"))
index = paddle.to_tensor(np.array([1], "int64"))
x.index_fill_(index, 1, 11.0)
print(x.numpy())
