# paddle 2.6.2, index_fill: only when nothing is selected and the rank is at least 2; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The expanded size cannot be zero. [Hint:
# Expected expand_shape[i] != 0, but received expand_shape[i]:0 == 0:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = paddle.index_fill(x, index, 0, 11.0)
print(out.numpy())
