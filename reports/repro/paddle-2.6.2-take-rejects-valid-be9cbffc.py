# paddle 2.6.2, take: only when the rank is at least 9; any dtype
# A valid case raises in the call: OSError: Unimplemented error. Invalid dimension to be accessed. Now only
# supports access to dimension 0 to 9, but received dimension is 10. [/paddle/paddle/common/ddim.h:61]
import numpy as np
import paddle
paddle.disable_signal_handler()
paddle.set_device('cpu')

x = paddle.to_tensor(np.array([1.0], "float32").reshape(1, 1, 1, 1, 1, 1, 1, 1, 1))
index = paddle.to_tensor(np.array([0], "int64"))
out = paddle.take(x, index)
print(out.numpy())
