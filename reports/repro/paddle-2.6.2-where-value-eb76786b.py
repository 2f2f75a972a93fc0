# paddle 2.6.2, where: only when x is broadcast, the mask has several elements, x has an axis of size 1 and
# other holds negative zero values; any dtype
# out[1] is 0.0; expected -0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True, False], "bool"))
x = paddle.to_tensor(np.array([1.0], "float32"))
other = paddle.to_tensor(np.array([-0.0, -0.0], "float32"))
out = paddle.where(mask, x, other)
got = out.numpy()
np.testing.assert_equal(str(complex(got.flat[1])), '(-0+0j)')
