# paddle 2.6.2, put_along_axis: only when nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dims of Input(X) should be greater than
# 0. [Hint: Expected 0 < x_dim[i], but received 0:0 >= x_dim[i]:0.] (at [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
value = paddle.to_tensor(np.zeros((0,), "float32"))
out = paddle.put_along_axis(x, index, value, 0, 'assign', include_self=True, broadcast=False)
print(out.numpy())
