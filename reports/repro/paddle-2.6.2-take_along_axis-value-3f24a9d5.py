# paddle 2.6.2, take_along_axis: only when the index has several axes, the index has several elements, the
# rank is at least 3 and broadcast is False; any dtype
# out[0,1,0] holds x[0,0,1]; expected x[0,1,0].
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], "float32"))
index = paddle.to_tensor(np.array([[[1], [0]]], "int64"))
out = paddle.take_along_axis(x, index, 0, broadcast=False)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[[5.0], [3.0]]], "float32"))
