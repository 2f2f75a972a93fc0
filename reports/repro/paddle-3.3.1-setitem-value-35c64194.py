# paddle 3.3.1, setitem: only when the key has an index array, the value is a view of x and the index array
# has several elements; any dtype
# x[0] was not written; expected x[1].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1, 0], "int64"))
x[index] = x[:]
got = x.numpy()
np.testing.assert_array_equal(got, np.array([2.0, 1.0], "float32"))
