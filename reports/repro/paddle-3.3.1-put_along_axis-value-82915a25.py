# paddle 3.3.1, put_along_axis: only when the index dtype is int16, int8 or uint8 and reduce is not min; any
# dtype
# x[1] was not written; expected value.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0, 2.0], "float32"))
index = paddle.to_tensor(np.array([1], "int16"))
x.put_along_axis_(index, 11.0, 0, 'assign', include_self=True, broadcast=False)
got = x.numpy()
np.testing.assert_array_equal(got, np.array([1.0, 11.0], "float32"))
