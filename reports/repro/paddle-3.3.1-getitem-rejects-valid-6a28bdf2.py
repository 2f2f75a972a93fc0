# paddle 3.3.1, getitem: only when an index is negative, the key has None, the key has several arrays, an
# axis of x has at least 4 positions and the rank is at least 2; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The value of Input(index) must be no less
# than [-2] [Hint: Expected index_value >= -input_dims[j], but received index_value:-3 < [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 5.0], [2.0, 6.0], [3.0, 7.0], [4.0, 8.0]], "float32"))
x = x_base.transpose([1, 0])
index = paddle.to_tensor(np.array([1], "int64"))
index2 = paddle.to_tensor(np.array([-3], "int64"))
out = x[None, index, index2]
print(out.numpy())
