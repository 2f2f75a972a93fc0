# paddle 3.3.1, setitem: only when the key has None and the key has an index array; any dtype
# x[1] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int64"))
x[None, index] = 11.0
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32"))
