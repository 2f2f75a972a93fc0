# paddle 2.6.2, put_along_axis: only when nothing is selected; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The 0th element of 'shape' for expand_v2 op
# must be greater than 0, but the value given is 0. [Hint: Expected expand_shape[i] > 0, but received [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.zeros((0,), "int64"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'assign', include_self=True, broadcast=False)
print(out.numpy())
