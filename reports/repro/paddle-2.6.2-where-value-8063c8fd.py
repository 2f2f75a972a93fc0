# paddle 2.6.2, where: only when mask is broadcast and x holds negative zero values; any dtype
# out[0] is 0.0; expected -0.0. 2 of its 2 elements differ.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True], "bool"))
x = paddle.to_tensor(np.array([-0.0, -0.0], "float32"))
other = paddle.to_tensor(np.array([11.0, 12.0], "float32"))
out = paddle.where(mask, x, other)
got = out.numpy()
np.testing.assert_equal(str(complex(got.flat[0])), '(-0+0j)')
