# paddle 3.3.1, getitem: only when an index array follows a `:` and x is transposed or stepped; any dtype
# out[0,0] holds x[1,0]; expected x[0,1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x_base = paddle.to_tensor(np.array([[1.0, 3.0], [2.0, 4.0]], "float32"))
x = x_base.transpose([1, 0])
index = paddle.to_tensor(np.array([1], "int64"))
out = x[:, index]
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[2.0], [4.0]], "float32"))
