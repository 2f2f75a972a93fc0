# paddle 3.3.1, where: only when the dtype is float16 or bfloat16
# out has dtype float32; expected float16.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([1.0], "float16"))
out = paddle.where(mask, x, 11.0)
dtype = str(out.dtype).rpartition('.')[2].lower()
np.testing.assert_equal(dtype, "float16")
