# paddle 2.6.2, where: only when the mask has several elements, other is a scalar and x holds negative zero
# values; any dtype
# out[0] is 0.0; expected -0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

mask = paddle.to_tensor(np.array([True, False], "bool"))
x = paddle.to_tensor(np.array([-0.0, -0.0], "float64"))
out = paddle.where(mask, x, 11.0)
got = out.numpy()
np.testing.assert_equal(str(complex(got.flat[0])), '(-0+0j)')
