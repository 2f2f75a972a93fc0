# paddle 2.6.2, embedding: only when an index is negative and the rank is at least 2; any dtype
# out[0,0] holds 4.5e-44, which is no element of any input; expected x[1,0]. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = paddle.to_tensor(np.array([-1], "int64"))
out = paddle.nn.functional.embedding(index, x)
got = out.numpy()
np.testing.assert_array_equal(got, np.array([[3.0, 4.0]], "float32"))
