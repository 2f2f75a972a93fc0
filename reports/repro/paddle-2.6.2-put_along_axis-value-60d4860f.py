# paddle 2.6.2, put_along_axis: only when an element is written twice, an index is negative, the index has
# several elements and reduce is prod; any dtype
# out[0] is 1; expected 27.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1, 2], "uint8"))
index = paddle.to_tensor(np.array([-2, -2, -2, -2, -2], "int64"))
out = paddle.put_along_axis(x, index, 11, 0, 'mul', include_self=True, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([27, 2], "uint8"))
