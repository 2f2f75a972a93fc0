# paddle 2.6.2, index_select: only when nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The length of Input(Index) can't be 0.
# [Hint: Expected index_dim[0] != 0 == true, but received index_dim[0] != 0:0 != true:1.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = paddle.index_select(x, index, 0)
print(out.numpy())
