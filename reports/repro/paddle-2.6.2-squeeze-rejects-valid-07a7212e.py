# paddle 2.6.2, squeeze: only when the rank is at least 7; any dtype
# A valid case raises in the call: ValueError: (InvalidArgument) The dimensions of Input(X) should be in the
# range of [1, 6] (Eigen limit).But received X's dimensions = 7, X's shape = [1, 1, 1, 1, 1, 1, 1]. [...]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1))
out = paddle.squeeze(x, 0)
print(out.numpy())
