# paddle 2.6.2, put_along_axis: only when the index has several axes, the index has several elements, the
# rank is at least 3 and reduce is not min; any dtype
# out[0,0,1] holds value; expected x[0,0,1]. 2 of its 8 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
index = paddle.to_tensor(np.array([[[1], [0]]], "int64"))
out = paddle.put_along_axis(x, index, 11.0, 0, 'assign', include_self=True, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[[1.0, 2.0], [11.0, 4.0]], [[11.0, 6.0], [7.0, 8.0]]], "float32"))
