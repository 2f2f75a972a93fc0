# paddle 2.6.2, masked_fill: only when the mask has several elements and x holds negative zero values; any
# dtype
# out[1] is 0.0; expected -0.0.
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([-0.0, -0.0], "float32"))
mask = paddle.to_tensor(np.array([True, False], "bool"))
out = paddle.masked_fill(x, mask, 11.0)
got = out.numpy()
np.testing.assert_equal(str(complex(got.flat[1])), '(-0+0j)')
