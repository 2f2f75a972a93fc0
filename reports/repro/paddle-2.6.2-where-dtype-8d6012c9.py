# paddle 2.6.2, where: only when the dtype is float32, float16 or bfloat16 and other is a scalar
# out has dtype float64; expected float32.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([1.0], "float32"))
out = paddle.where(mask, x, 11.0)
dtype = str(out.dtype).rpartition('.')[2].lower()
np.testing.assert_equal(dtype, "float32")
