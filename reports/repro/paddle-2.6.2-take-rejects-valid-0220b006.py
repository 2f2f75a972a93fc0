# paddle 2.6.2, take: only when nothing is selected and the index has several axes; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The
# input tensor X'size must be equal to the capacity of 'shape'. But received X's shape = [2, 0], X's [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((2, 0), "int64"))
out = paddle.take(x, index)
print(out.numpy())
